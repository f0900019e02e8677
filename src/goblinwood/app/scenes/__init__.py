"""The screens. A scene is handed callbacks for whatever comes after it, so none knows the whole game."""
