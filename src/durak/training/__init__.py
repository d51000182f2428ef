"""Self-play training. The only place that imports PyTorch."""
