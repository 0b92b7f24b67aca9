"""Pictures that several lessons share."""
