"""What people and programs touch: commands, pages, HTTP routes and sockets."""
