- name: Parallel Computing
  dblp: journals/pc
