# micromamba create -f environment.yml && micromamba activate underform
name: underform
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.11
  - pip
  - pip:
      - --constraint requirements.txt
      - --editable .
