"""Pictures. The JSON files hold shapes that Python and the front end both draw."""
