"""What any process needs: a clock, the task queue, background loops and logs."""
