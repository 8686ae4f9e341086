---
- name: Test the node, and keep it in the play for the report
  when: gpufleet_failure is not defined
  block:
    - name: Test
      ansible.builtin.import_tasks: test.yml
  rescue:
    - name: Record the failure
      ansible.builtin.import_tasks: record_failure.yml

- name: Report
  ansible.builtin.import_tasks: report.yml
