"""What long jobs need around them: caches and progress."""
