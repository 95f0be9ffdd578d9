# yaml-language-server: $schema=../site.schema.json
title: Publications
description: Papers on programming GPUs, from algorithmic skeletons to stencil codes and autotuning.
accent: '#8c2f39'
