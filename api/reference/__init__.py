"""The API's reference page, made from the OpenAPI document and the socket's models."""
