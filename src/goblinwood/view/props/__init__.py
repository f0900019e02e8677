"""Drawing props, by what each says about itself."""
