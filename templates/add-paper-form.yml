name: Add a paper
description: Paste a DOI or BibTeX, and get a pull request. For the repository's collaborators.
title: Add a paper
body:
  # .github/workflows/add-paper.yml knows this form by the label.
  - type: textarea
    id: paper
    attributes:
      label: DOI or BibTeX
      description: DOIs or arXiv identifiers, one on each line, or BibTeX entries. Anyone who can see this repository can read it.
      placeholder: 10.1000/xyz123
      render: text
    validations:
      required: true
