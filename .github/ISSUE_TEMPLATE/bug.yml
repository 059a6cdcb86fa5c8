name: Something went wrong / 遇到问题
description: TorchSetup failed, or PyTorch does not work after it. / TorchSetup 出错，或装好后 PyTorch 不能用。
labels: [bug]
body:
  - type: textarea
    id: log
    attributes:
      label: The exported log / 导出的日志
      description: >-
        Press "Export log" in the window, or run `torchsetup report`. Drop the zip here and paste the summary that it shows.
        User names and passwords are masked; read the summary all the same. If TorchSetup does not start, say so here.
        请在窗口中点“导出日志”，或运行 `torchsetup report`，把 zip 文件拖到这里，并粘贴它显示的摘要。
        用户名和密码已被遮盖，但请先自己看一遍。如果 TorchSetup 无法启动，请在这里说明。
    validations:
      required: true
  - type: textarea
    id: what
    attributes:
      label: What you did, and what happened / 你做了什么，结果怎样
      description: >-
        The buttons or the command, and the error as text. / 请写出点了哪些按钮或运行了什么命令，并以文字形式贴出报错。
    validations:
      required: true
