"""`chasse doctor`: what is wrong with a site, before its players find out."""
