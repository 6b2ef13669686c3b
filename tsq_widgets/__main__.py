from tsq_widgets.cli import main

main(prog_name="tsq")
