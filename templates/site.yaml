# yaml-language-server: $schema=../node_modules/offprint/site.schema.json
title: Publications
# description: One sentence about the group.
# url: https://example.org/lab/
accent: '#8c2f39'
pdfs:
  # A PDF in content/publications/ is published with the paper that it is.
  attach: true
  # thumbnails: true
