"""The operator's side: the ops pages, their API and the metrics. All of it is in English."""
