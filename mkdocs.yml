# `scripts/site DIR` builds this into DIR/manual. To see it while you write: .venv/bin/mkdocs serve
site_name: open-durak
site_description: How to play, host and program Durak, the Russian card game
site_dir: build/manual
# Pages then need no help from their host, and can be opened from a folder.
use_directory_urls: false
watch: [CHANGELOG.md, src/durak, tools/manual]
hooks: [tools/manual/hooks.py]

nav:
  - Home:
      - index.md
      - What is new: changelog.md
  - Play:
      - play/index.md
      - play/friends.md
      - play/phone.md
      - play/study.md
  - Host:
      - host/index.md
      - host/site.md
      - host/public.md
      - host/data.md
  - Program:
      - program/index.md
      - program/library.md
      - program/learning.md
      - program/other-languages.md
      - program/client.md
  - Contribute:
      - contribute/index.md
      - contribute/architecture.md
      - contribute/app.md
      - contribute/bots.md
  - Reference:
      - reference/rules.md
      - reference/glossary.md
      - reference/reviews.md
      - reference/installing.md
      - reference/commands.md
      - reference/server.md
      - reference/records.md
      - Python:
          - reference/api/rules.md
          - reference/api/records.md
          - reference/api/bots.md
          - reference/api/arena.md
          - reference/api/analysis.md
          - reference/api/rl.md
      - Protocol:
          - reference/protocol.md
          - reference/routes.md
          - reference/messages.md
  - Figures:
      - figures/bots.md
      - figures/reviews.md
      - figures/app.md
      - figures/server.md

validation:
  omitted_files: warn
  absolute_links: warn
  unrecognized_links: warn
  anchors: warn

theme:
  name: material
  custom_dir: tools/manual/theme
  logo: assets/logo.svg
  favicon: assets/logo.svg
  # The theme would fetch its fonts from Google.
  font: false
  palette:
    - { media: "(prefers-color-scheme: light)", scheme: default, primary: custom, accent: custom }
    - { media: "(prefers-color-scheme: dark)", scheme: slate, primary: custom, accent: custom }
  features:
    - content.code.copy
    - navigation.footer
    - navigation.tabs
    - search.highlight
extra_css: [assets/manual.css]
extra:
  generator: false

markdown_extensions:
  - attr_list
  - def_list
  - pymdownx.highlight
  - pymdownx.superfences
  - toc:
      permalink: true
      toc_depth: 3
      # As on GitHub, so that one link works in both places.
      slugify: !!python/object/apply:pymdownx.slugs.slugify { kwds: { case: lower } }

plugins:
  - search:
      separator: '[\s\-./,:()`"]+'
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            filters: ["!^_"]
            members_order: source
            merge_init_into_class: true
            separate_signature: true
            show_bases: false
            show_root_full_path: true
            show_labels: false
            show_root_heading: true
            show_signature_annotations: true
            show_source: false
            signature_crossrefs: true
