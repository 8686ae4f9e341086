---
- name: Build what the planner refused, and install that
  block:
    - name: Build TensorFlow from source
      ansible.builtin.include_role:
        name: gpufleet.cluster.source_build
      vars:
        __source_build_only_refused: true

    - name: Install what was built
      ansible.builtin.include_role:
        name: gpufleet.cluster.tensorflow
      when: source_build_result.wheels | length > 0

    - name: Report the build in place of the refusal, in check mode
      ansible.builtin.set_fact:
        tensorflow_result:
          would_build: true
          environments: "{{ source_build_result.builds | map('combine', {'action': 'build from source'}) | list }}"
      when: ansible_check_mode and source_build_result.builds | length > 0 and source_build_result.wheels | length == 0
  rescue:
    - name: Record the failure
      ansible.builtin.import_tasks: ../../roles/verify/tasks/record_failure.yml
