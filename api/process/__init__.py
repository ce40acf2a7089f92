"""Starting and stopping the web process, and the worker beside it."""
