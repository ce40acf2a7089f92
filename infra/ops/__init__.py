"""What an operator reads about the site, and the records kept for that purpose."""
