from silseup.cli import main

main(prog_name="silseup")
