"""An nbgrader course with one assignment. See docs/writing/grading.md."""

c = get_config()  # noqa: F821
c.CourseDirectory.course_id = "times-square"
