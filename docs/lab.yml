# Installs PyTorch on every Linux PC of a lab from one bundle, and gathers their reports. See offline.md.
- hosts: all
  gather_facts: false
  vars:
    torchsetup: "{{ bundle }}/torchsetup"
    bundle: /mnt/share/torch-bundle
    env: ~/torch-env
    reports: "{{ playbook_dir }}"
  tasks:
    - name: Install from the bundle
      ansible.builtin.command:
        argv: ["{{ torchsetup }}", install, --yes, --json, --from, "{{ bundle }}", --env, "{{ env }}"]
      register: install
      changed_when: install.rc == 0 and (install.stdout | from_json).applied != ["verify"]
      failed_when: false

    - name: Keep this PC's report
      ansible.builtin.copy:
        content: "{{ install.stdout }}"
        dest: "{{ reports }}/{{ inventory_hostname }}.json"
        mode: "0644"
      delegate_to: localhost
      changed_when: false

    - name: Fail where it did not work
      ansible.builtin.fail:
        msg: "{{ (install.stdout | from_json).error.message }}"
      when: install.rc != 0
