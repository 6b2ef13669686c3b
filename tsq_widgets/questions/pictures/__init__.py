"""The pictures that go with questions and lesson pages."""
