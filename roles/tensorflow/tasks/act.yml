---
- name: Install
  ansible.builtin.include_tasks: install.yml
  when: tensorflow_result.work

- name: Install on nodes without a GPU, which may now share a build in their home
  ansible.builtin.include_tasks: second_round.yml
  when: tensorflow_result.waiting
