"""The Flask application: the pages and the HTTP API."""
