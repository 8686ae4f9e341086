---
- name: Look at the node
  ansible.builtin.import_tasks: facts.yml

- name: Decide
  ansible.builtin.import_tasks: decide.yml
  vars:
    __tensorflow_may_wait: "{{ ansible_play_batch | length > 1 }}"

# An include, so that a node with nothing to do pays for one skipped task only.
- name: Act on the decision
  ansible.builtin.include_tasks: act.yml
  when: tensorflow_result.work or tensorflow_result.waiting
