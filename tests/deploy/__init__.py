"""The files of infra/deploy/, and the site that they make."""
