"""The blocks that authors write. Each module adds its own with `@block_kind`."""
