"""Each module with a `measure(folder)` that yields figures is a benchmark. See `make bench`."""
