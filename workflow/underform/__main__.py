from underform.cli import main

main()
