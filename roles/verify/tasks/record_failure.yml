---
- name: Record the failure for the report
  ansible.builtin.set_fact:
    gpufleet_failure: # noqa: var-naming[no-role-prefix]
      task: "{{ ansible_failed_task.name }}"
      msg: "{{ ansible_failed_result.msg | default('') }}"
      causes: "{{ ansible_failed_result.causes | default([]) }}"
      log: "{{ ansible_failed_result.log | default('') }}"
  when: gpufleet_failure is not defined
