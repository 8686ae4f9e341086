---
- name: Observe the node, and keep it in the play if that fails
  block:
    - name: Find or bring a Python
      ansible.builtin.import_role:
        name: gpufleet.cluster.bootstrap
      tags: always

    - name: Look as the role does
      ansible.builtin.import_role:
        name: gpufleet.cluster.tensorflow
        tasks_from: facts

    - name: List what is installed
      gpufleet.cluster.tensorflow_info:
        users: "{{ tensorflow_users }}"
        store: "{{ tensorflow_store }}"
        site_store: "{{ tensorflow_site_store }}"
      become: "{{ true if __tensorflow_for_others else omit }}"
      register: tensorflow_info
  rescue:
    - name: Record the failure
      ansible.builtin.import_tasks: ../../roles/verify/tasks/record_failure.yml
