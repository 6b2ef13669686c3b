"""For the teacher: class lists, the class report and printables."""
