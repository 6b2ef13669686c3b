"""Works out a pupil's way through the city, entirely from their record."""
