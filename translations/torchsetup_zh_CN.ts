<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Text</name>
    <message>
        <source>Add its “computeCapability” to the machine file, or write the file on that PC with “torchsetup probe --json”.</source>
        <translation>请在机器描述文件中补上它的“computeCapability”，或在那台电脑上运行“torchsetup probe --json”重新生成文件。</translation>
    </message>
    <message>
        <source>No NVIDIA card is known by the name “%1”.</source>
        <translation>没有名为“%1”的 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>The name “%1” is ambiguous: it was sold with different chips, of compute capability %2.</source>
        <translation>“%1”这个名称有歧义：同名显卡用过不同的芯片，计算能力分别为 %2。</translation>
    </message>
    <message>
        <source>Get the catalog file again, or leave out --catalog to use the built-in one.</source>
        <translation>请重新获取版本目录文件，或去掉 --catalog 以使用内置目录。</translation>
    </message>
    <message>
        <source>%1 is a catalog for a newer TorchSetup.</source>
        <translation>%1 是供更新版本的 TorchSetup 使用的版本目录。</translation>
    </message>
    <message>
        <source>%1 is not a TorchSetup catalog.</source>
        <translation>%1 不是 TorchSetup 的版本目录。</translation>
    </message>
    <message>
        <source>The best fit.</source>
        <translation>最适合本机。</translation>
    </message>
    <message>
        <source>%1 needs driver %2 or later.</source>
        <translation>%1 需要 %2 或更新的驱动。</translation>
    </message>
    <message>
        <source>The sources that answered do not have %1.</source>
        <translation>能连上的下载源里都没有 %1。</translation>
    </message>
    <message>
        <source>%1 is not in TorchSetup&apos;s catalog, so it is a best guess that verification must confirm.</source>
        <translation>TorchSetup 的版本目录尚未收录 %1，这只是推测，能否使用以验证结果为准。</translation>
    </message>
    <message>
        <source>%1 would compute on the CPU only.</source>
        <translation>%1 只会用 CPU 计算。</translation>
    </message>
    <message>
        <source>%1 would leave out %2.</source>
        <translation>%1 用不上 %2。</translation>
    </message>
    <message>
        <source>It runs here too.</source>
        <translation>也能在本机运行。</translation>
    </message>
    <message>
        <source>The CUDA build that you chose is installed all the same.</source>
        <translation>仍会按你的选择安装 CUDA 版。</translation>
    </message>
    <message>
        <source>No one driver serves it together with the other cards.</source>
        <translation>没有哪个驱动能同时支持它和其他显卡。</translation>
    </message>
    <message>
        <source>Driver %1 does not support it.</source>
        <translation>驱动 %1 不支持它。</translation>
    </message>
    <message>
        <source>%1 is left out.</source>
        <translation>不会使用 %1。</translation>
    </message>
    <message>
        <source>%1 is newer than TorchSetup&apos;s catalog, so this build is a best guess that verification must confirm.</source>
        <translation>%1 比 TorchSetup 的版本目录更新，所选版本只是推测，能否使用以验证结果为准。</translation>
    </message>
    <message>
        <source>CUDA %1 is older than %2. Most operations work, but some, such as FFT, may fail.</source>
        <translation>CUDA %1 比 %2 问世更早。多数运算正常，但 FFT 等少数运算可能出错。</translation>
    </message>
    <message>
        <source>Try it with: --torch %1</source>
        <translation>想试用可加上：--torch %1</translation>
    </message>
    <message>
        <source>Why not the newest: %1</source>
        <translation>为什么不选最新版：%1</translation>
    </message>
    <message>
        <source>Updating the driver (to %1 or later) would unlock %2.</source>
        <translation>把驱动更新到 %1 或更高，就能使用 %2。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index does not answer, so the general index&apos;s build is used.</source>
        <translation>连不上 PyTorch 官方源，因此改用通用软件源里的版本。</translation>
    </message>
    <message>
        <source>It is a CUDA build, which is larger than the CPU build and computes on the CPU just as well.</source>
        <translation>这是 CUDA 版，比 CPU 版大，但同样能用 CPU 计算。</translation>
    </message>
    <message>
        <source>The index gives no hash for %1, so only the archive&apos;s own checksums guard it.</source>
        <translation>下载源没有提供 %1 的哈希值，只能依靠压缩包自带的校验。</translation>
    </message>
    <message>
        <source>%1 %2 is installed in place of %3, since it is the one made for this torch.</source>
        <translation>将安装 %1 %2 而不是 %3，因为它才与这个 torch 配套。</translation>
    </message>
    <message>
        <source>Python %1 is the only release of its series that TorchSetup can fetch.</source>
        <translation>在这个系列中，TorchSetup 只能下载 Python %1。</translation>
    </message>
    <message>
        <source>torchaudio is left out, since none matches this build.</source>
        <translation>没有与此版本配套的 torchaudio，因此不安装它。</translation>
    </message>
    <message>
        <source>NumPy is kept below 2, which this PyTorch needs.</source>
        <translation>此版本的 PyTorch 要求 NumPy 低于 2，已按此限制。</translation>
    </message>
    <message>
        <source>The file&apos;s other packages (%1) are not installed. Install them with pip in the new environment.</source>
        <translation>文件中的其他包（%1）不会安装，请之后在新环境里用 pip 安装。</translation>
    </message>
    <message>
        <source>On %1 only torch 1.5 is known to work. If this build does not load, choose --torch 1.5.</source>
        <translation>在 %1 上，目前只确认 torch 1.5 可用。如果此版本无法加载，请改用 --torch 1.5。</translation>
    </message>
    <message>
        <source>The system is waiting for a restart. If something fails, restart and try again.</source>
        <translation>系统正在等待重启。如果安装出错，请重启后再试。</translation>
    </message>
    <message>
        <source>You chose the CPU build, so %1 will not be used.</source>
        <translation>你选择了 CPU 版，因此不会使用 %1。</translation>
    </message>
    <message>
        <source>No PyTorch build can use %1 on %2, so PyTorch will compute on the CPU.</source>
        <translation>在 %2 上没有能使用 %1 的 PyTorch 版本，因此将用 CPU 计算。</translation>
    </message>
    <message>
        <source>%1 (compute capability %2) is too old for every PyTorch build, so PyTorch will compute on the CPU.</source>
        <translation>%1（计算能力 %2）太旧，所有 PyTorch 版本都不支持，因此将用 CPU 计算。</translation>
    </message>
    <message>
        <source>TorchSetup could not tell whether there is an NVIDIA GPU, so it plans for the CPU. If there is one, install its driver and check again.</source>
        <translation>无法判断本机是否有 NVIDIA 显卡，暂按 CPU 安排。如果有，请先装好驱动再重新检测。</translation>
    </message>
    <message>
        <source>No NVIDIA GPU was found, so PyTorch will compute on the CPU.</source>
        <translation>没有找到 NVIDIA 显卡，PyTorch 将用 CPU 计算。</translation>
    </message>
    <message>
        <source>the CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>PyTorch %1 for %2 is already installed.</source>
        <translation>适用于 %2 的 PyTorch %1 已经装好。</translation>
    </message>
    <message>
        <source>Install PyTorch %1 for %2, on Python %3: about %4 to download.</source>
        <translation>为 %2 安装 PyTorch %1（Python %3），需下载约 %4。</translation>
    </message>
    <message>
        <source>The driver&apos;s libraries and its running part differ, as they do after an update. Restart the computer.</source>
        <translation>驱动的库文件与正在运行的部分版本不一致，更新驱动后常会这样。请重启电脑。</translation>
    </message>
    <message>
        <source>The driver is installed but not running. Restart the computer; if that does not help, install the driver again.</source>
        <translation>驱动已安装但没有运行。请重启电脑；若仍不行，请重装驱动。</translation>
    </message>
    <message>
        <source>The driver did not answer properly. Restart the computer; if that does not help, install the driver again.</source>
        <translation>驱动响应异常。请重启电脑；若仍不行，请重装驱动。</translation>
    </message>
    <message>
        <source>Install NVIDIA&apos;s newest driver (%1 or later).</source>
        <translation>请安装 NVIDIA 最新驱动（%1 或更高）。</translation>
    </message>
    <message>
        <source>Install a driver of the R%1 series, the last that supports this card here.</source>
        <translation>请安装 R%1 系列驱动，这是本系统上支持这块显卡的最后一个系列。</translation>
    </message>
    <message>
        <source>Get it from https://www.nvidia.com/drivers, then restart the computer.</source>
        <translation>可从 https://www.nvidia.cn/drivers 下载，装好后重启电脑。</translation>
    </message>
    <message>
        <source>Use your distribution&apos;s own packages, then restart the computer.</source>
        <translation>请使用发行版自带的软件包，装好后重启电脑。</translation>
    </message>
    <message>
        <source>Computing on the CPU needs no NVIDIA driver.</source>
        <translation>用 CPU 计算不需要 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>Driver %1 runs this build, which needs %2 or later.</source>
        <translation>现有驱动 %1 可以运行此版本（最低要求 %2）。</translation>
    </message>
    <message>
        <source>Driver %1 is too old for this card and build.</source>
        <translation>对这块显卡和此版本来说，驱动 %1 太旧。</translation>
    </message>
    <message>
        <source>No NVIDIA driver is installed.</source>
        <translation>尚未安装 NVIDIA 驱动。</translation>
    </message>
    <message>
        <source>The driver&apos;s version could not be read.</source>
        <translation>读不出驱动的版本。</translation>
    </message>
    <message>
        <source>Driver %1 no longer supports %2.</source>
        <translation>驱动 %1 已不再支持 %2。</translation>
    </message>
    <message>
        <source>You asked to update driver %1.</source>
        <translation>你选择了更新现有驱动 %1。</translation>
    </message>
    <message>
        <source>Python %1 is installed and fits this build. PyTorch gets an environment of its own.</source>
        <translation>已安装的 Python %1 适合此版本。PyTorch 会装进独立的环境。</translation>
    </message>
    <message>
        <source>No installed Python fits, so Python %1 is downloaded for this user alone. It needs no administrator.</source>
        <translation>本机没有合适的 Python，将为当前用户下载 Python %1，无需管理员权限。</translation>
    </message>
    <message>
        <source>Version %1 is installed.</source>
        <translation>已安装 %1 版。</translation>
    </message>
    <message>
        <source>Version %1 comes with this Python.</source>
        <translation>这个 Python 自带 %1 版。</translation>
    </message>
    <message>
        <source>PyTorch needs Microsoft&apos;s Visual C++ runtime %1 or later.</source>
        <translation>PyTorch 需要微软 Visual C++ 运行库 %1 或更高版本。</translation>
    </message>
    <message>
        <source>It is installed if it is missing.</source>
        <translation>如果缺少，会自动安装。</translation>
    </message>
    <message>
        <source>Windows will ask for permission to install it.</source>
        <translation>安装时 Windows 会请求授权。</translation>
    </message>
    <message>
        <source>The environment already holds %1, which suits this machine.</source>
        <translation>环境里已有适合本机的 %1。</translation>
    </message>
    <message>
        <source>%1 matches what you asked for.</source>
        <translation>%1 符合你指定的要求。</translation>
    </message>
    <message>
        <source>%1 is in the folder that you named.</source>
        <translation>你指定的文件夹里有 %1。</translation>
    </message>
    <message>
        <source>This build carries its own CUDA %1 runtime. The Toolkit is only for compiling CUDA code.</source>
        <translation>此版本自带 CUDA %1 运行库。只有编译 CUDA 代码才需要工具包。</translation>
    </message>
    <message>
        <source>Computing on the CPU needs no CUDA Toolkit.</source>
        <translation>用 CPU 计算不需要 CUDA 工具包。</translation>
    </message>
    <message>
        <source>This build carries its own cuDNN, so nothing has to be copied.</source>
        <translation>此版本自带 cuDNN，无需手动复制文件。</translation>
    </message>
    <message>
        <source>Computing on the CPU needs no cuDNN.</source>
        <translation>用 CPU 计算不需要 cuDNN。</translation>
    </message>
    <message>
        <source>PyTorch finds its libraries by itself, so PATH and the other variables stay as they are.</source>
        <translation>PyTorch 会自己找到所需的库，PATH 等环境变量保持不变。</translation>
    </message>
    <message>
        <source>A shortcut opens a terminal in the environment.</source>
        <translation>添加一个快捷方式，点开即是已激活该环境的终端。</translation>
    </message>
    <message>
        <source>PyTorch computes on the GPU, and the results are compared with the CPU&apos;s.</source>
        <translation>让 PyTorch 在 GPU 上实际计算，并与 CPU 的结果比对。</translation>
    </message>
    <message>
        <source>PyTorch computes on the CPU, and the results are checked.</source>
        <translation>让 PyTorch 在 CPU 上实际计算，并核对结果。</translation>
    </message>
    <message>
        <source>No PyTorch build runs on this system; a newer system is needed.</source>
        <translation>没有能在本系统运行的 PyTorch 版本，需要更新的操作系统。</translation>
    </message>
    <message>
        <source>No PyTorch build for %1 matches %2.</source>
        <translation>适用于 %1 的 PyTorch 中，没有符合 %2 的版本。</translation>
    </message>
    <message>
        <source>%1 cannot use the GPU.</source>
        <translation>%1 不能使用 GPU。</translation>
    </message>
    <message>
        <source>The environment in that folder has Python %1; for another Python, choose another folder.</source>
        <translation>该文件夹里的环境使用 Python %1；要换 Python，请另选一个文件夹。</translation>
    </message>
    <message>
        <source>No source of PyTorch could be reached.</source>
        <translation>所有 PyTorch 下载源都连不上。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s own index does not answer, and the other sources have no build that suits this machine, such as %1.</source>
        <translation>连不上 PyTorch 官方源，其他下载源又没有适合本机的版本（如 %1）。</translation>
    </message>
    <message>
        <source>The sources have no build that suits this machine, such as %1.</source>
        <translation>下载源里没有适合本机的版本（如 %1）。</translation>
    </message>
    <message>
        <source>To do without the GPU, choose the CPU build (--variant cpu).</source>
        <translation>如果不需要 GPU，可以选择 CPU 版（--variant cpu）。</translation>
    </message>
    <message>
        <source>This machine&apos;s processor is %1, and TorchSetup knows only builds for x86-64.</source>
        <translation>本机的处理器是 %1，而 TorchSetup 只支持 x86-64。</translation>
    </message>
    <message>
        <source>Follow the instructions at pytorch.org for this processor.</source>
        <translation>请按 pytorch.org 上针对这种处理器的说明安装。</translation>
    </message>
    <message>
        <source>Give a requirements.txt or an environment.yml that names torch, or pin it with --torch.</source>
        <translation>请提供写有 torch 的 requirements.txt 或 environment.yml，或用 --torch 指定版本。</translation>
    </message>
    <message>
        <source>%1 is not valid YAML near line %2.</source>
        <translation>%1 第 %2 行附近不是有效的 YAML。</translation>
    </message>
    <message>
        <source>“%1” is not a variant that TorchSetup installs.</source>
        <translation>TorchSetup 不能安装“%1”这种类型。</translation>
    </message>
    <message>
        <source>%1 is older than %2.</source>
        <translation>%1 比 %2 问世更早。</translation>
    </message>
    <message>
        <source>No driver for %1 on this system can run CUDA %2.</source>
        <translation>在本系统上，%1 的驱动都无法运行 CUDA %2。</translation>
    </message>
    <message>
        <source>%1 has no kernels for %2 (compute capability %3).</source>
        <translation>%1 不含适用于 %2（计算能力 %3）的计算内核。</translation>
    </message>
    <message>
        <source>%1 needs %2, which it does not ship.</source>
        <translation>%1 需要 %2，却没有附带它。</translation>
    </message>
    <message>
        <source>%1 needs glibc %2, and this system has %3.</source>
        <translation>%1 需要 glibc %2，本系统只有 %3。</translation>
    </message>
    <message>
        <source>%1 does not run on %2.</source>
        <translation>%1 不能在 %2 上运行。</translation>
    </message>
    <message>
        <source>%1 has no matching %2 for %3.</source>
        <translation>在 %3 上，%1 没有配套的 %2。</translation>
    </message>
    <message>
        <source>No NumPy %1 goes with %2 and its Pythons.</source>
        <translation>没有既满足 %1 又能搭配 %2 及其 Python 的 NumPy。</translation>
    </message>
    <message>
        <source>%1 is made for Python %2 to %3.</source>
        <translation>%1 只适用于 Python %2 至 %3。</translation>
    </message>
    <message>
        <source>The download cache holds %1, in %2.</source>
        <translation>下载缓存占用 %1，位于 %2。</translation>
    </message>
    <message>
        <source>keep the cache in this folder from now on</source>
        <translation>今后把缓存放在这个文件夹</translation>
    </message>
    <message>
        <source>delete the downloads; environments keep working</source>
        <translation>删除已下载的文件，不影响已装好的环境</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>注意：%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>Nobody answered, so nothing was changed.</source>
        <translation>没有收到回答，未做任何更改。</translation>
    </message>
    <message>
        <source>Add --yes to go ahead without being asked.</source>
        <translation>加上 --yes 可跳过询问。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Done, without verification.</source>
        <translation>已完成，未做验证。</translation>
    </message>
    <message>
        <source>To start using it: %1</source>
        <translation>开始使用：%1</translation>
    </message>
    <message>
        <source>Looking at this machine</source>
        <translation>正在检测本机</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Go ahead?</source>
        <translation>是否继续？</translation>
    </message>
    <message>
        <source>do not ask before changing anything</source>
        <translation>不询问，直接开始</translation>
    </message>
    <message>
        <source>skip the verification</source>
        <translation>跳过验证</translation>
    </message>
    <message>
        <source>run just these steps</source>
        <translation>只执行这些步骤</translation>
    </message>
    <message>
        <source>Show the licences of TorchSetup and its libraries.</source>
        <translation>显示 TorchSetup 及所用库的许可证。</translation>
    </message>
    <message>
        <source>print one JSON object; progress goes to standard error</source>
        <translation>输出一个 JSON 对象，进度写到标准错误</translation>
    </message>
    <message>
        <source>Usage: torchsetup %1 [FLAGS]</source>
        <translation>用法：torchsetup %1 [选项]</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>“torchsetup COMMAND --help” lists a command&apos;s own flags.</source>
        <translation>用“torchsetup 命令 --help”查看各命令的选项。</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>Add --help to see the commands and flags.</source>
        <translation>加上 --help 可查看命令和选项。</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>没有给出命令。</translation>
    </message>
    <message>
        <source>Start with “torchsetup install”.</source>
        <translation>可以从“torchsetup install”开始。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Run the same command again to go on from here.</source>
        <translation>再次运行同一命令即可接着进行。</translation>
    </message>
    <message>
        <source>The same by hand: %1</source>
        <translation>等效的手动命令：%1</translation>
    </message>
    <message>
        <source>plan for the PC that this machine file describes</source>
        <translation>为此机器描述文件所写的电脑制定方案</translation>
    </message>
    <message>
        <source>use the built-in catalog alone</source>
        <translation>只使用内置的版本目录</translation>
    </message>
    <message>
        <source>list every build with a verdict</source>
        <translation>列出所有版本及其是否适用</translation>
    </message>
    <message>
        <source>Say what would be done, and why.</source>
        <translation>说明将要做什么，以及为什么。</translation>
    </message>
    <message>
        <source>Describe this machine.</source>
        <translation>显示本机的情况。</translation>
    </message>
    <message>
        <source>--%1 does not take “%2”.</source>
        <translation>--%1 不接受“%2”。</translation>
    </message>
    <message>
        <source>Give a file name that ends in .zip.</source>
        <translation>请使用以 .zip 结尾的文件名。</translation>
    </message>
    <message>
        <source>The log is saved as %1.</source>
        <translation>日志已保存到 %1。</translation>
    </message>
    <message>
        <source>Export the setup log, with personal data masked.</source>
        <translation>导出安装日志（隐去个人信息）。</translation>
    </message>
    <message>
        <source>where to save it</source>
        <translation>保存位置</translation>
    </message>
    <message>
        <source>Compute on every GPU, and report.</source>
        <translation>在每块 GPU 上实际计算并报告结果。</translation>
    </message>
    <message>
        <source>Copying %1</source>
        <translation>正在复制 %1</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>正在校验 %1</translation>
    </message>
    <message>
        <source>%1 is not used, since it is unreadable or does not match the index&apos;s hash.</source>
        <translation>%1 无法读取或与下载源的哈希值不符，未予使用。</translation>
    </message>
    <message>
        <source>%1 is unreadable or damaged, and no index has it.</source>
        <translation>%1 无法读取或已损坏，下载源里也没有它。</translation>
    </message>
    <message>
        <source>Download or copy that file again.</source>
        <translation>请重新下载或复制该文件。</translation>
    </message>
    <message>
        <source>The cache cannot be moved into itself.</source>
        <translation>不能把缓存移到它自己里面。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>请另选一个文件夹。</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>下载完成</translation>
    </message>
    <message>
        <source>Waiting to try %1 again</source>
        <translation>稍后重试 %1</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>正在下载 %1</translation>
    </message>
    <message>
        <source>The secure connection to %1 could not be trusted.</source>
        <translation>与 %1 的加密连接不可信。</translation>
    </message>
    <message>
        <source>Check the computer&apos;s date. On a company network, ask for its root certificate to be installed.</source>
        <translation>请检查电脑的日期。如果在单位网络中，请让管理员安装单位的根证书。</translation>
    </message>
    <message>
        <source>The proxy wants a user name and password.</source>
        <translation>代理需要用户名和密码。</translation>
    </message>
    <message>
        <source>The proxy does not answer.</source>
        <translation>代理没有响应。</translation>
    </message>
    <message>
        <source>Start the proxy program, or turn the proxy off, and try again.</source>
        <translation>请启动代理软件或关闭代理，然后重试。</translation>
    </message>
    <message>
        <source>%1 refused the request (HTTP %2).</source>
        <translation>%1 拒绝了请求（HTTP %2）。</translation>
    </message>
    <message>
        <source>%1 answered with an error (HTTP %2).</source>
        <translation>%1 返回了错误（HTTP %2）。</translation>
    </message>
    <message>
        <source>The connection to %1 failed.</source>
        <translation>连接 %1 失败。</translation>
    </message>
    <message>
        <source>Check the network and try again. What was downloaded is kept.</source>
        <translation>请检查网络后重试。已下载的部分会保留。</translation>
    </message>
    <message>
        <source>%1 stopped sending.</source>
        <translation>%1 停止了传输。</translation>
    </message>
    <message>
        <source>There is no mirror named “%1”.</source>
        <translation>没有名为“%1”的镜像。</translation>
    </message>
    <message>
        <source>Choose one of: %1</source>
        <translation>可选的有：%1</translation>
    </message>
    <message>
        <source>%1 arrived damaged: it does not match its hash, and was not kept.</source>
        <translation>下载到的 %1 已损坏：哈希值不符，未予保留。</translation>
    </message>
    <message>
        <source>The network may want you to sign in. Open any site in a browser, sign in, and try again.</source>
        <translation>当前网络可能需要登录认证。请用浏览器打开任意网站完成登录，然后重试。</translation>
    </message>
    <message>
        <source>%1 sent the wrong part of the file.</source>
        <translation>%1 发来的文件片段不对。</translation>
    </message>
    <message>
        <source>%1 on %2 is not the file that was expected.</source>
        <translation>%2 上的 %1 不是预期的文件。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>无法写入 %1：%2</translation>
    </message>
    <message>
        <source>Check that the disk has free space and that you may write there, then try again.</source>
        <translation>请确认磁盘有剩余空间且你有写入权限，然后重试。</translation>
    </message>
    <message>
        <source>TorchSetup met an unexpected fault.</source>
        <translation>TorchSetup 遇到了意外故障。</translation>
    </message>
    <message>
        <source>Try again. If it fails again, export the log and share it when you ask for help.</source>
        <translation>请重试。如果仍然失败，请导出日志，求助时一并附上。</translation>
    </message>
    <message>
        <source>It is 32-bit, and PyTorch is made for 64-bit Python only.</source>
        <translation>它是 32 位的，而 PyTorch 只支持 64 位 Python。</translation>
    </message>
    <message>
        <source>It is not CPython, the only Python that PyTorch is made for.</source>
        <translation>它不是 CPython，而 PyTorch 只支持 CPython。</translation>
    </message>
    <message>
        <source>It is a free-threaded build, which many packages do not support.</source>
        <translation>它是自由线程版，很多包还不支持。</translation>
    </message>
    <message>
        <source>It lacks the venv or pip module.</source>
        <translation>它缺少 venv 或 pip 模块。</translation>
    </message>
    <message>
        <source>It cannot load its ssl module, so it cannot download anything.</source>
        <translation>它无法加载 ssl 模块，因此不能下载任何东西。</translation>
    </message>
    <message>
        <source>It does not start.</source>
        <translation>它无法启动。</translation>
    </message>
    <message>
        <source>Correct the file, or write a new one on that PC with “torchsetup probe --json”.</source>
        <translation>请修改该文件，或在那台电脑上运行“torchsetup probe --json”重新生成。</translation>
    </message>
    <message>
        <source>“%1” in the machine file must be a word or a number.</source>
        <translation>机器描述文件中的“%1”应当是文字或数字。</translation>
    </message>
    <message>
        <source>“%1” in the machine file is “%2”, which is not a version.</source>
        <translation>机器描述文件中的“%1”是“%2”，这不是版本号。</translation>
    </message>
    <message>
        <source>“os” in the machine file must be “windows” or “linux”.</source>
        <translation>机器描述文件中的“os”应当是“windows”或“linux”。</translation>
    </message>
    <message>
        <source>“driver” in the machine file is %1, which looks like a CUDA version. A driver version looks like 560.94.</source>
        <translation>机器描述文件中的“driver”是 %1，像是 CUDA 版本。驱动版本形如 560.94。</translation>
    </message>
    <message>
        <source>The machine file is not valid JSON near line %1.</source>
        <translation>机器描述文件第 %1 行附近不是有效的 JSON。</translation>
    </message>
    <message>
        <source>The machine file must describe one machine, between { and }.</source>
        <translation>机器描述文件应当用 { 和 } 括起一台电脑的信息。</translation>
    </message>
    <message>
        <source>The machine file was written by a newer TorchSetup.</source>
        <translation>这个机器描述文件由更新版本的 TorchSetup 生成。</translation>
    </message>
    <message>
        <source>Use the newest TorchSetup.</source>
        <translation>请使用最新版的 TorchSetup。</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>显卡驱动</translation>
    </message>
    <message>
        <source>CUDA Toolkit</source>
        <translation>CUDA 工具包</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Visual C++ runtime</source>
        <translation>Visual C++ 运行库</translation>
    </message>
    <message>
        <source>Start menu</source>
        <translation>开始菜单</translation>
    </message>
    <message>
        <source>Verification</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>已就绪</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待执行</translation>
    </message>
    <message>
        <source>Needs you</source>
        <translation>需你操作</translation>
    </message>
    <message>
        <source>Not needed</source>
        <translation>不需要</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1, %2/s, %3 left</source>
        <translation>%1，%2/s，还需 %3</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1，来自 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>Joins two sentences.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 小时 %2 分</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 分 %2 秒</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>Installed files</source>
        <translation>文件完整性</translation>
    </message>
    <message>
        <source>Loading PyTorch</source>
        <translation>加载 PyTorch</translation>
    </message>
    <message>
        <source>Finding the GPU</source>
        <translation>查找 GPU</translation>
    </message>
    <message>
        <source>Matrix product</source>
        <translation>矩阵乘法</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>Backward pass</source>
        <translation>反向传播</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>“%1” is not a version.</source>
        <translation>“%1”不是版本号。</translation>
    </message>
    <message>
        <source>Write it like 2.7.1, 2.7 or &gt;=2.5.</source>
        <translation>请写成 2.7.1、2.7 或 &gt;=2.5 这样的形式。</translation>
    </message>
    <message>
        <source>the language; by default the system&apos;s</source>
        <translation>界面语言，默认跟随系统</translation>
    </message>
    <message>
        <source>a newer catalog of builds</source>
        <translation>更新的版本目录文件</translation>
    </message>
    <message>
        <source>show this help</source>
        <translation>显示本帮助</translation>
    </message>
    <message>
        <source>show TorchSetup&apos;s version</source>
        <translation>显示 TorchSetup 的版本</translation>
    </message>
    <message>
        <source>which of torch, torchvision and torchaudio are required</source>
        <translation>torch、torchvision、torchaudio 中哪些必须安装</translation>
    </message>
    <message>
        <source>take the pins of a requirements.txt or environment.yml</source>
        <translation>采用 requirements.txt 或 environment.yml 里的版本</translation>
    </message>
    <message>
        <source>a version to find or get, or an interpreter to build on</source>
        <translation>要查找或下载的版本，或用作基础的解释器</translation>
    </message>
    <message>
        <source>the general package index; by default your pip&apos;s</source>
        <translation>通用软件源，默认沿用 pip 的设置</translation>
    </message>
    <message>
        <source>the exact index that holds the PyTorch builds</source>
        <translation>存放 PyTorch 各版本的源的确切地址</translation>
    </message>
    <message>
        <source>auto uses all known sources that answer</source>
        <translation>auto 表示同时使用所有能连上的已知下载源</translation>
    </message>
    <message>
        <source>a folder of wheels that you already have</source>
        <translation>存放已有 wheel 文件的文件夹</translation>
    </message>
    <message>
        <source>the kind of environment</source>
        <translation>环境的种类</translation>
    </message>
    <message>
        <source>the environment&apos;s folder; by default %1</source>
        <translation>环境所在的文件夹，默认为 %1</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”.</source>
        <translation>多余的参数“%1”。</translation>
    </message>
    <message>
        <source>Put quotes round a path that has spaces.</source>
        <translation>含空格的路径请加上引号。</translation>
    </message>
    <message>
        <source>--%1 needs a value.</source>
        <translation>--%1 后面需要一个值。</translation>
    </message>
    <message>
        <source>Give an address that starts with https:// or http://.</source>
        <translation>请给出以 https:// 或 http:// 开头的地址。</translation>
    </message>
    <message>
        <source>--torch and --variant name different variants.</source>
        <translation>--torch 和 --variant 指定的类型不一致。</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>文件夹 %1 不存在。</translation>
    </message>
    <message>
        <source>Give --find-links the folder that holds the .whl files.</source>
        <translation>请用 --find-links 指定存放 .whl 文件的文件夹。</translation>
    </message>
    <message>
        <source>could not tell</source>
        <translation>无法判断</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1, in %2</source>
        <translation>%1，位于 %2</translation>
    </message>
    <message>
        <source>%1, for CUDA %2</source>
        <translation>%1，支持 CUDA %2</translation>
    </message>
    <message>
        <source>%1 (it does not answer properly)</source>
        <translation>%1（响应异常）</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>可用空间</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%2 剩余 %1</translation>
    </message>
    <message>
        <source>%1, compute capability %2</source>
        <translation>%1，计算能力 %2</translation>
    </message>
    <message>
        <source>%1, %2 GB of memory</source>
        <translation>%1，显存 %2 GB</translation>
    </message>
    <message>
        <source>NVIDIA GPU</source>
        <translation>NVIDIA 显卡</translation>
    </message>
    <message>
        <source>Other graphics</source>
        <translation>其他显卡</translation>
    </message>
    <message>
        <source>CUDA variables</source>
        <translation>CUDA 变量</translation>
    </message>
    <message>
        <source>CUDA on PATH</source>
        <translation>PATH 中的 CUDA</translation>
    </message>
    <message>
        <source>%1 has %2 free, and about %3 is needed there.</source>
        <translation>%1 只剩 %2，而那里大约需要 %3。</translation>
    </message>
    <message>
        <source>Choose a new or empty folder that you may write to.</source>
        <translation>请选一个你有权写入的新文件夹或空文件夹。</translation>
    </message>
    <message>
        <source>“%1” cannot be the name of an environment&apos;s folder.</source>
        <translation>“%1”不能用作环境文件夹的名称。</translation>
    </message>
    <message>
        <source>Choose a name without such characters as : ; * ? or |.</source>
        <translation>名称中请不要含有 : ; * ? | 等字符。</translation>
    </message>
    <message>
        <source>%1 is a file, not a folder.</source>
        <translation>%1 是文件，不是文件夹。</translation>
    </message>
    <message>
        <source>%1 holds TorchSetup&apos;s own files.</source>
        <translation>%1 里存放着 TorchSetup 自己的文件。</translation>
    </message>
    <message>
        <source>%1 is not empty, and TorchSetup did not make it. It was left as it is.</source>
        <translation>%1 不是空的，也不是 TorchSetup 创建的，因此没有动它。</translation>
    </message>
    <message>
        <source>%1 was made by a newer TorchSetup.</source>
        <translation>%1 由更新版本的 TorchSetup 创建。</translation>
    </message>
    <message>
        <source>Name another Python, or leave the choice to TorchSetup.</source>
        <translation>请换一个 Python，或交给 TorchSetup 自动选择。</translation>
    </message>
    <message>
        <source>There is no Python at %1.</source>
        <translation>%1 处没有 Python。</translation>
    </message>
    <message>
        <source>The Python at %1 cannot be used.</source>
        <translation>位于 %1 的 Python 无法使用。</translation>
    </message>
    <message>
        <source>Asking the sources which builds they have</source>
        <translation>正在查询下载源有哪些版本</translation>
    </message>
    <message>
        <source>This plan comes from the built-in catalog.</source>
        <translation>此方案依据的是内置的版本目录。</translation>
    </message>
    <message>
        <source>The folder&apos;s path is long, and Windows may fail on PyTorch&apos;s deepest files. A shorter one is safer.</source>
        <translation>文件夹路径较长，Windows 可能打不开 PyTorch 层级最深的文件。换个短一些的路径更稳妥。</translation>
    </message>
    <message>
        <source>The plan has changed.</source>
        <translation>方案有变。</translation>
    </message>
    <message>
        <source>No suitable Python is installed.</source>
        <translation>没有安装合适的 Python。</translation>
    </message>
    <message>
        <source>Python %1 could not be downloaded.</source>
        <translation>Python %1 下载失败。</translation>
    </message>
    <message>
        <source>Or install 64-bit Python %1 yourself, and TorchSetup will use it.</source>
        <translation>也可以自行安装 64 位的 Python %1，TorchSetup 会使用它。</translation>
    </message>
    <message>
        <source>Unpacking Python %1</source>
        <translation>正在解压 Python %1</translation>
    </message>
    <message>
        <source>Making the environment</source>
        <translation>正在创建环境</translation>
    </message>
    <message>
        <source>The environment could not be made.</source>
        <translation>环境创建失败。</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>The index has no wheel of %1 for this system.</source>
        <translation>软件源里没有适用于本系统的 %1。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s dependencies could not be worked out.</source>
        <translation>无法确定 PyTorch 的依赖。</translation>
    </message>
    <message>
        <source>Working out what else PyTorch needs</source>
        <translation>正在分析 PyTorch 还需要哪些包</translation>
    </message>
    <message>
        <source>%1 is left out, since the index has none that fits.</source>
        <translation>软件源里没有合适的 %1，因此不安装它。</translation>
    </message>
    <message>
        <source>Checking: %1</source>
        <translation>正在检查：%1</translation>
    </message>
    <message>
        <source>The downloaded file is not signed by Microsoft, so it was not run.</source>
        <translation>下载到的文件没有微软的签名，因此没有运行。</translation>
    </message>
    <message>
        <source>Verification will show whether PyTorch loads without it. You can also install it yourself: %1</source>
        <translation>缺少它时 PyTorch 能否加载，要看验证结果。你也可以自行安装：%1</translation>
    </message>
    <message>
        <source>The Visual C++ runtime could not be fetched.</source>
        <translation>未能获取 Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>Installing the Visual C++ runtime. Please allow it if Windows asks.</source>
        <translation>正在安装 Visual C++ 运行库。如果 Windows 询问，请选择允许。</translation>
    </message>
    <message>
        <source>Windows asked for permission to install the Visual C++ runtime, and it was not given.</source>
        <translation>Windows 请求授权安装 Visual C++ 运行库，但未获允许。</translation>
    </message>
    <message>
        <source>Try again and choose Yes, or ask an administrator to install it.</source>
        <translation>请重试并选择“是”，或请管理员代为安装。</translation>
    </message>
    <message>
        <source>Restart the computer to finish installing the Visual C++ runtime.</source>
        <translation>请重启电脑，以完成 Visual C++ 运行库的安装。</translation>
    </message>
    <message>
        <source>The Visual C++ runtime&apos;s installer failed with code %1.</source>
        <translation>Visual C++ 运行库安装失败，错误码 %1。</translation>
    </message>
    <message>
        <source>The Start-menu shortcut could not be made. PyTorch works without it.</source>
        <translation>未能创建开始菜单快捷方式，这不影响 PyTorch 的使用。</translation>
    </message>
    <message>
        <source>Getting the installer uv</source>
        <translation>正在获取安装工具 uv</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>磁盘已满。</translation>
    </message>
    <message>
        <source>Free some space and try again.</source>
        <translation>请腾出一些空间后重试。</translation>
    </message>
    <message>
        <source>A file is in use or protected.</source>
        <translation>有文件正被占用或受到保护。</translation>
    </message>
    <message>
        <source>Close programs that use this environment, and try again.</source>
        <translation>请关闭正在使用此环境的程序，然后重试。</translation>
    </message>
    <message>
        <source>A path is too long for Windows.</source>
        <translation>有路径超出了 Windows 的长度限制。</translation>
    </message>
    <message>
        <source>Choose a folder with a shorter path.</source>
        <translation>请选一个路径更短的文件夹。</translation>
    </message>
    <message>
        <source>A server&apos;s certificate is not trusted.</source>
        <translation>服务器的证书不受信任。</translation>
    </message>
    <message>
        <source>The package index could not be reached.</source>
        <translation>连不上软件源。</translation>
    </message>
    <message>
        <source>The index lacks a package, or the versions conflict.</source>
        <translation>软件源缺少某个包，或版本之间有冲突。</translation>
    </message>
    <message>
        <source>Reading what %1 needs</source>
        <translation>正在读取 %1 的依赖</translation>
    </message>
    <message>
        <source>%1 is not a wheel, or is damaged.</source>
        <translation>%1 不是 wheel 文件，或已损坏。</translation>
    </message>
    <message>
        <source>There is no Python environment in %1.</source>
        <translation>%1 里没有 Python 环境。</translation>
    </message>
    <message>
        <source>Run the python step first.</source>
        <translation>请先执行 python 步骤。</translation>
    </message>
    <message>
        <source>No module or library is missing.</source>
        <translation>模块和库文件齐全。</translation>
    </message>
    <message>
        <source>%1 is missing or damaged.</source>
        <translation>%1 丢失或已损坏。</translation>
    </message>
    <message>
        <source>So are %1 more.</source>
        <translation>另有 %1 个文件也是如此。</translation>
    </message>
    <message>
        <source>Name the environment&apos;s folder with --env, or make one with “torchsetup install”.</source>
        <translation>请用 --env 指定环境所在的文件夹，或用“torchsetup install”新建一个。</translation>
    </message>
    <message>
        <source>Run the install again: it puts back what is missing and picks a build that suits this machine.</source>
        <translation>请重新运行安装：它会补齐缺失的文件，并选用适合本机的版本。</translation>
    </message>
    <message>
        <source>This build has no kernels for the GPU.</source>
        <translation>此版本不含适用于这块 GPU 的计算内核。</translation>
    </message>
    <message>
        <source>%1 times the CPU&apos;s speed, on a %2 × %2 matrix product.</source>
        <translation>计算 %2 × %2 矩阵乘法，速度是 CPU 的 %1 倍。</translation>
    </message>
    <message>
        <source>Version %1 works.</source>
        <translation>%1 版工作正常。</translation>
    </message>
    <message>
        <source>The result is wrong.</source>
        <translation>结果不正确。</translation>
    </message>
    <message>
        <source>The result is right (relative difference %1).</source>
        <translation>结果正确（相对误差 %1）。</translation>
    </message>
    <message>
        <source>The result is wrong (relative difference %1).</source>
        <translation>结果不正确（相对误差 %1）。</translation>
    </message>
    <message>
        <source>cuDNN %1 was used.</source>
        <translation>使用了 cuDNN %1。</translation>
    </message>
    <message>
        <source>Install or update Microsoft&apos;s Visual C++ runtime (x64), restart the computer, and verify again.</source>
        <translation>请安装或更新微软 Visual C++ 运行库（x64），重启电脑后再次验证。</translation>
    </message>
    <message>
        <source>Close other programs that use the GPU, and verify again.</source>
        <translation>请关闭其他占用 GPU 的程序，然后再次验证。</translation>
    </message>
    <message>
        <source>Update the driver, undo any overclocking, restart the computer, and verify again.</source>
        <translation>请更新驱动、取消超频，重启电脑后再次验证。</translation>
    </message>
    <message>
        <source>It is a CPU-only build.</source>
        <translation>装的是仅支持 CPU 的版本。</translation>
    </message>
    <message>
        <source>Remove that variable or set it to 0, and verify again.</source>
        <translation>请删除该变量或把它设为 0，然后再次验证。</translation>
    </message>
    <message>
        <source>PyTorch cannot use %1.</source>
        <translation>PyTorch 无法使用 %1。</translation>
    </message>
    <message>
        <source>PyTorch finds only %1 of the %2 GPUs.</source>
        <translation>%2 块 GPU 中，PyTorch 只找到 %1 块。</translation>
    </message>
    <message>
        <source>Python crashed (exit code %1).</source>
        <translation>Python 崩溃了（退出码 %1）。</translation>
    </message>
    <message>
        <source>It did not finish in ten minutes.</source>
        <translation>十分钟内没有完成。</translation>
    </message>
    <message>
        <source>The environment&apos;s Python does not start.</source>
        <translation>此环境的 Python 无法启动。</translation>
    </message>
    <message>
        <source>Verification failed at “%1”: %2</source>
        <translation>“%1”未通过验证：%2</translation>
    </message>
    <message>
        <source>PyTorch %1 computes on the GPU, at %2 times the CPU&apos;s speed.</source>
        <translation>PyTorch %1 已能在 GPU 上计算，速度是 CPU 的 %2 倍。</translation>
    </message>
    <message>
        <source>PyTorch %1 computes on the CPU.</source>
        <translation>PyTorch %1 已能在 CPU 上计算。</translation>
    </message>
    <message>
        <source>The packages could not be installed.</source>
        <translation>软件包安装失败。</translation>
    </message>
    <message>
        <source>Unpacking: %1 written</source>
        <translation>正在解压：已写入 %1</translation>
    </message>
    <message>
        <source>Tidying up</source>
        <translation>正在清理</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>Check the file&apos;s name and that you may read it.</source>
        <translation>请确认文件名无误，且你有读取权限。</translation>
    </message>
    <message>
        <source>Check that it is the right file.</source>
        <translation>请确认没有选错文件。</translation>
    </message>
    <message>
        <source>Another copy of TorchSetup is at work.</source>
        <translation>另一个 TorchSetup 正在工作。</translation>
    </message>
    <message>
        <source>Wait for it to finish or close it, then try again.</source>
        <translation>请等它结束或把它关闭，然后重试。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>This is all that will be done. You can stop at any time, and go on later from where it stopped.</source>
        <translation>以下就是将要做的全部事情。你可以随时停止，之后再接着进行。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Check again</source>
        <translation>重新检测</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>PyTorch is a Python package. It goes into an environment of its own, so your other Pythons stay as they are.</source>
        <translation>PyTorch 是一个 Python 包。它会装进独立的环境，不影响你已有的 Python。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动选择</translation>
    </message>
    <message>
        <source>%1, downloaded if need be</source>
        <translation>%1（没有则自动下载）</translation>
    </message>
    <message>
        <source>What will be done</source>
        <translation>将要做什么</translation>
    </message>
    <message>
        <source>Found on this PC</source>
        <translation>本机现状</translation>
    </message>
    <message>
        <source>CUDA lets programs compute on an NVIDIA GPU. The Toolkit is its compiler and tools, which running PyTorch does not need.</source>
        <translation>CUDA 让程序能用 NVIDIA 显卡做计算。工具包是它的编译器和开发工具，运行 PyTorch 并不需要。</translation>
    </message>
    <message>
        <source>cuDNN is NVIDIA&apos;s library of neural network operations. PyTorch brings the version that it was built with.</source>
        <translation>cuDNN 是 NVIDIA 的神经网络运算库。PyTorch 自带与自己配套的版本。</translation>
    </message>
    <message>
        <source>PATH and CUDA_PATH tell programs where a CUDA Toolkit is.</source>
        <translation>程序通过 PATH 和 CUDA_PATH 找到 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Each PyTorch release comes in several builds, and only some suit a given card and driver.</source>
        <translation>每一版 PyTorch 都分好几种类型，只有一部分适合你的显卡和驱动。</translation>
    </message>
    <message>
        <source>Go back to the automatic choice</source>
        <translation>恢复自动选择</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>All builds</source>
        <translation>全部版本</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>torchvision %1 (images)</source>
        <translation>torchvision %1（图像）</translation>
    </message>
    <message>
        <source>torchaudio %1 (sound)</source>
        <translation>torchaudio %1（音频）</translation>
    </message>
    <message>
        <source>To reproduce an old project, drop its requirements.txt or environment.yml on this page.</source>
        <translation>要复现旧项目，把它的 requirements.txt 或 environment.yml 拖到本页即可。</translation>
    </message>
    <message>
        <source>The versions follow %1.</source>
        <translation>版本以 %1 为准。</translation>
    </message>
    <message>
        <source>Open a project&apos;s file…</source>
        <translation>打开项目文件…</translation>
    </message>
    <message>
        <source>The same with pip</source>
        <translation>等效的 pip 命令</translation>
    </message>
    <message>
        <source>A build can load and still be unable to use the card, so TorchSetup has it compute.</source>
        <translation>能加载不等于能用显卡，所以 TorchSetup 会让它实际算一遍。</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项目</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Install now</source>
        <translation>立即安装</translation>
    </message>
    <message>
        <source>The checks run after the install.</source>
        <translation>安装完成后会自动验证。</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>欢迎</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐方案</translation>
    </message>
    <message>
        <source>This PC</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>逐步设置</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Works</source>
        <translation>可用</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>推测可用</translation>
    </message>
    <message>
        <source>Needs a driver</source>
        <translation>需更新驱动</translation>
    </message>
    <message>
        <source>CPU only</source>
        <translation>仅 CPU</translation>
    </message>
    <message>
        <source>Ruled out</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Use this build</source>
        <translation>使用此版本</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>下载源</translation>
    </message>
    <message>
        <source>Automatic: all that answer, at once</source>
        <translation>自动：同时使用所有能连上的源</translation>
    </message>
    <message>
        <source>No mirrors</source>
        <translation>不用镜像</translation>
    </message>
    <message>
        <source>Move the cache…</source>
        <translation>移动缓存…</translation>
    </message>
    <message>
        <source>Delete the downloads? Installed environments keep working.</source>
        <translation>要删除已下载的文件吗？已装好的环境不受影响。</translation>
    </message>
    <message>
        <source>Clear the cache</source>
        <translation>清空缓存</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无响应</translation>
    </message>
    <message>
        <source>Measuring the sources</source>
        <translation>正在测速</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This summary can be pasted in a forum.</source>
        <translation>可以把这份摘要贴到论坛求助。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export log…</source>
        <translation>导出日志…</translation>
    </message>
    <message>
        <source>About</source>
        <translation>关于</translation>
    </message>
    <message>
        <source>Stop the install and quit? What was downloaded is kept.</source>
        <translation>要停止安装并退出吗？已下载的部分会保留。</translation>
    </message>
    <message>
        <source>What was downloaded is kept, so trying again goes on from here.</source>
        <translation>已下载的部分会保留，重试时会接着进行。</translation>
    </message>
    <message>
        <source>See above</source>
        <translation>见上方提示</translation>
    </message>
    <message>
        <source>%1 could not be fetched for the bundle.</source>
        <translation>未能获取离线包所需的内容：%1。</translation>
    </message>
    <message>
        <source>--wheels-only leaves out Python and all installers.</source>
        <translation>加上 --wheels-only 可以不带 Python 和所有安装程序。</translation>
    </message>
    <message>
        <source>The bundle holds no Python, so that PC needs a 64-bit Python %1 of its own.</source>
        <translation>离线包不含 Python，那台电脑需要自备 64 位的 Python %1。</translation>
    </message>
    <message>
        <source>The bundle holds no driver.</source>
        <translation>离线包不含驱动。</translation>
    </message>
    <message>
        <source>On Windows 7 or 8, run install.cmd in it.</source>
        <translation>在 Windows 7 或 8 上，运行其中的 install.cmd。</translation>
    </message>
    <message>
        <source>On Windows 10 or 11, run install.cmd in it. Or copy Setup.exe into it, which was not at hand here, and start that.</source>
        <translation>在 Windows 10 或 11 上，运行其中的 install.cmd。制作时没有找到 Setup.exe，你也可以自己把它复制进去再运行。</translation>
    </message>
    <message>
        <source>On Windows 10 or 11, start Setup.exe in it.</source>
        <translation>在 Windows 10 或 11 上，运行其中的 Setup.exe。</translation>
    </message>
    <message>
        <source>On Windows 10 or 11, run “torchsetup install --from .” in it.</source>
        <translation>在 Windows 10 或 11 上，进入该文件夹运行“torchsetup install --from .”。</translation>
    </message>
    <message>
        <source>A bundle holds wheels for a venv, and no conda packages.</source>
        <translation>离线包只带供 venv 使用的 wheel 文件，不带 conda 包。</translation>
    </message>
    <message>
        <source>Make it without conda. Its wheels can also go into a conda environment that the PC has already.</source>
        <translation>制作时请不要选 conda。包里的 wheel 也能装进那台电脑已有的 conda 环境。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit and cuDNN are left out, since only wheels were asked for.</source>
        <translation>你选择了只带 wheel 文件，因此不含 CUDA 工具包和 cuDNN。</translation>
    </message>
    <message>
        <source>%1: PyTorch %2 on Python %3, for %4</source>
        <translation>%1：PyTorch %2（Python %3），用于 %4</translation>
    </message>
    <message>
        <source>The bundle is ready in %1 (%2).</source>
        <translation>离线包已做好，位于 %1（%2）。</translation>
    </message>
    <message>
        <source>Take it to the offline PC, and unpack it there.</source>
        <translation>请把它拷到离线电脑上再解压。</translation>
    </message>
    <message>
        <source>Take the whole folder to the offline PC.</source>
        <translation>请把整个文件夹拷到离线电脑上。</translation>
    </message>
    <message>
        <source>Use a stick that is formatted as exFAT or NTFS.</source>
        <translation>请使用 exFAT 或 NTFS 格式的 U 盘。</translation>
    </message>
    <message>
        <source>The bundle has a file of %1, and FAT32 holds none over 4 GB.</source>
        <translation>离线包有一个 %1 的文件，而 FAT32 存不了超过 4 GB 的文件。</translation>
    </message>
    <message>
        <source>Writing the bundle</source>
        <translation>正在写入离线包</translation>
    </message>
    <message>
        <source>The install has not ended.</source>
        <translation>安装尚未结束。</translation>
    </message>
    <message>
        <source>Installing Python %1</source>
        <translation>正在安装 Python %1</translation>
    </message>
    <message>
        <source>Copy the bundle again, or make it again on the connected PC.</source>
        <translation>请重新复制离线包，或在联网的电脑上重新制作。</translation>
    </message>
    <message>
        <source>The making of %1 was stopped before its end.</source>
        <translation>%1 没有制作完就中断了。</translation>
    </message>
    <message>
        <source>Make it again in the same place on the connected PC. It goes on from where it stopped.</source>
        <translation>请在联网的电脑上重新制作，保存位置不变，即可接着进行。</translation>
    </message>
    <message>
        <source>%1 is not a bundle, or is damaged.</source>
        <translation>%1 不是离线包，或已损坏。</translation>
    </message>
    <message>
        <source>Unpacking the bundle</source>
        <translation>正在解压离线包</translation>
    </message>
    <message>
        <source>%1 is damaged.</source>
        <translation>%1 已损坏。</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>There is no bundle at %1.</source>
        <translation>%1 处没有离线包。</translation>
    </message>
    <message>
        <source>Name the bundle&apos;s folder, its zip file, or a folder of .whl files.</source>
        <translation>请指定离线包的文件夹或 zip 文件，或存放 .whl 文件的文件夹。</translation>
    </message>
    <message>
        <source>Checking the bundle&apos;s files</source>
        <translation>正在校验离线包里的文件</translation>
    </message>
    <message>
        <source>The bundle in %1 is not whole, so nothing was changed.</source>
        <translation>位于 %1 的离线包不完整，未做任何更改。</translation>
    </message>
    <message>
        <source>This PC does not need it, but another one does.</source>
        <translation>本机用不到它，但另一台电脑需要。</translation>
    </message>
    <message>
        <source>Save this PC&apos;s machine file (torchsetup probe --json), and make a bundle for it on a connected PC.</source>
        <translation>请保存本机的机器描述文件（torchsetup probe --json），再到联网的电脑上用它制作离线包。</translation>
    </message>
    <message>
        <source>This bundle cannot run on this PC.</source>
        <translation>这个离线包不适用于本机。</translation>
    </message>
    <message>
        <source>It was made for %1.</source>
        <translation>它是为 %1 制作的。</translation>
    </message>
    <message>
        <source>It needs Python %1, which is neither on this PC nor in the bundle.</source>
        <translation>它需要 Python %1，但本机和离线包里都没有。</translation>
    </message>
    <message>
        <source>Install 64-bit Python %1 here, or make a bundle that holds Python.</source>
        <translation>请在本机安装 64 位的 Python %1，或制作一个带 Python 的离线包。</translation>
    </message>
    <message>
        <source>%1 needs another driver, and the bundle holds none.</source>
        <translation>%1 需要其他版本的驱动，而离线包不含驱动。</translation>
    </message>
    <message>
        <source>The bundle holds %1 (%2), which is not what you asked for.</source>
        <translation>离线包里是 %1（%2），与你指定的不符。</translation>
    </message>
    <message>
        <source>Leave the choice to the bundle, or make one with those choices.</source>
        <translation>请直接使用离线包里的版本，或按你的要求重新制作。</translation>
    </message>
    <message>
        <source>Its files are for Python %1.</source>
        <translation>其中的文件适用于 Python %1。</translation>
    </message>
    <message>
        <source>Download the wheels again for this PC, or add --packages torch to do without torchvision.</source>
        <translation>请重新下载适合本机的 wheel 文件，或加上 --packages torch，不装 torchvision。</translation>
    </message>
    <message>
        <source>It was made for a newer system.</source>
        <translation>它是为更新的系统制作的。</translation>
    </message>
    <message>
        <source>The bundle holds no CUDA Toolkit.</source>
        <translation>离线包不含 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Install without the full profile, or make the bundle again with it.</source>
        <translation>安装时请不要选完整安装（full），或按完整安装重新制作离线包。</translation>
    </message>
    <message>
        <source>Install PyTorch %1 for %2, on Python %3, from %4. Nothing is downloaded.</source>
        <translation>从 %4 为 %2 安装 PyTorch %1（Python %3），无需下载。</translation>
    </message>
    <message>
        <source>%1 is in the bundle.</source>
        <translation>离线包里有 %1。</translation>
    </message>
    <message>
        <source>Python %1 comes from the bundle, for this user alone.</source>
        <translation>从离线包为当前用户安装 Python %1。</translation>
    </message>
    <message>
        <source>The bundle&apos;s %1 does not use every GPU of this PC (%2). A bundle made for this PC would, with %3.</source>
        <translation>离线包里的 %1 用不上本机的全部 GPU（%2）。专为本机制作的离线包会选用 %3，就都能用上。</translation>
    </message>
    <message>
        <source>The bundle&apos;s %1 runs here, but it is not the best build for this PC, which is %2.</source>
        <translation>离线包里的 %1 可以运行，但最适合本机的是 %2。</translation>
    </message>
    <message>
        <source>%1 holds neither a bundle nor a wheel of torch.</source>
        <translation>%1 里既没有离线包，也没有 torch 的 wheel 文件。</translation>
    </message>
    <message>
        <source>The environment keeps its Python %1.</source>
        <translation>沿用环境里的 Python %1。</translation>
    </message>
    <message>
        <source>%1 is of the release that the environment has, and suits this machine.</source>
        <translation>%1 与环境里现有的版本号相同，且适合本机。</translation>
    </message>
    <message>
        <source>Say where the bundle goes: --out FOLDER, or --out FILE.zip.</source>
        <translation>请指定离线包的保存位置：--out 文件夹，或 --out 文件名.zip。</translation>
    </message>
    <message>
        <source>Run %1 on the offline PC, and bring back the machine file that it writes.</source>
        <translation>请在离线电脑上运行 %1，再把它生成的机器描述文件带回来。</translation>
    </message>
    <message>
        <source>an offline PC&apos;s machine file, or a folder of them; may be repeated</source>
        <translation>离线电脑的机器描述文件，或存放这些文件的文件夹；可多次指定</translation>
    </message>
    <message>
        <source>leave out Python and all installers</source>
        <translation>不带 Python 和所有安装程序</translation>
    </message>
    <message>
        <source>save only probe.cmd, which writes a Windows PC&apos;s machine file</source>
        <translation>只保存 probe.cmd，用它生成 Windows 电脑的机器描述文件</translation>
    </message>
    <message>
        <source>Gather all that an offline PC needs.</source>
        <translation>为离线电脑备齐所需的全部文件。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>解决办法</translation>
    </message>
    <message>
        <source>“torchsetup doctor --fix” with the same --env can repair this.</source>
        <translation>运行“torchsetup doctor --fix”并带上相同的 --env，即可修复。</translation>
    </message>
    <message>
        <source>Not at fault now, but worth knowing:</source>
        <translation>目前没有影响，但值得留意：</translation>
    </message>
    <message>
        <source>A log alone cannot be repaired, since it may come from another computer.</source>
        <translation>只有日志无法修复，因为它可能来自另一台电脑。</translation>
    </message>
    <message>
        <source>Name the environment to repair with --env.</source>
        <translation>请用 --env 指定要修复的环境。</translation>
    </message>
    <message>
        <source>The log takes the standard input, so nobody could answer.</source>
        <translation>标准输入已用来读取日志，无法再接收你的确认。</translation>
    </message>
    <message>
        <source>There is nothing that TorchSetup can repair by itself.</source>
        <translation>没有 TorchSetup 能自动修复的问题。</translation>
    </message>
    <message>
        <source>The repair will do this, and “torchsetup undo” takes it back:</source>
        <translation>修复将执行以下操作，可用“torchsetup undo”撤销：</translation>
    </message>
    <message>
        <source>Add --fix to see what TorchSetup would do about it, and to have it done.</source>
        <translation>加上 --fix 可查看修复方案并执行。</translation>
    </message>
    <message>
        <source>examine only this environment; by default all that can be found</source>
        <translation>只检查这个环境；默认检查所有能找到的环境</translation>
    </message>
    <message>
        <source>show the repair, then carry it out</source>
        <translation>先显示修复方案，再执行</translation>
    </message>
    <message>
        <source>Say why PyTorch is broken, and repair it.</source>
        <translation>查明 PyTorch 出错的原因并修复。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s terms: %1</source>
        <translation>NVIDIA 许可条款：%1</translation>
    </message>
    <message>
        <source>Accept NVIDIA&apos;s terms and go ahead?</source>
        <translation>是否接受 NVIDIA 许可条款并继续？</translation>
    </message>
    <message>
        <source>do not ask before changing anything, and accept NVIDIA&apos;s terms</source>
        <translation>不询问，直接开始，并接受 NVIDIA 许可条款</translation>
    </message>
    <message>
        <source>a bundle&apos;s folder or zip, or a folder of wheels; no network is used</source>
        <translation>离线包的文件夹或 zip 文件，或存放 wheel 的文件夹；全程不联网</translation>
    </message>
    <message>
        <source>also save the outcome there, named after this PC</source>
        <translation>把结果另存到这个文件夹，文件以本机名称命名</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的更改。</translation>
    </message>
    <message>
        <source>The last run is undone.</source>
        <translation>已撤销上次的更改。</translation>
    </message>
    <message>
        <source>Take back the last run&apos;s changes.</source>
        <translation>撤销上次运行所做的更改。</translation>
    </message>
    <message>
        <source>%1 has compute capability %2, and torch %3 is built for %4.</source>
        <translation>%1 的计算能力是 %2，而 torch %3 是为 %4 编译的。</translation>
    </message>
    <message>
        <source>The driver&apos;s library says that it does not match the loaded driver.</source>
        <translation>驱动的库文件报告：它与已加载的驱动版本不一致。</translation>
    </message>
    <message>
        <source>%1 is there, but no driver answers for it.</source>
        <translation>本机有 %1，但驱动没有响应。</translation>
    </message>
    <message>
        <source>torch %1 is a CPU build, and this computer has %2.</source>
        <translation>torch %1 是 CPU 版，而本机有 %2。</translation>
    </message>
    <message>
        <source>The driver is %1, and CUDA %2 needs %3 or later.</source>
        <translation>现有驱动是 %1，而 CUDA %2 需要 %3 或更高版本。</translation>
    </message>
    <message>
        <source>%1 needs %2, which is nowhere that the loader looks.</source>
        <translation>%1 需要 %2，但系统的库搜索路径里没有它。</translation>
    </message>
    <message>
        <source>%1 is 32-bit, or for another processor.</source>
        <translation>%1 是 32 位的，或是给其他处理器用的。</translation>
    </message>
    <message>
        <source>%1 is too old or of another build: %2 needs %3 from it.</source>
        <translation>%1 太旧或版本不配套，缺少 %2 所需的 %3。</translation>
    </message>
    <message>
        <source>Take %1 off %2.</source>
        <translation>把 %1 从 %2 中移除。</translation>
    </message>
    <message>
        <source>Install the package again.</source>
        <translation>请重装这个包。</translation>
    </message>
    <message>
        <source>Install or update what provides that file.</source>
        <translation>请安装或更新提供该文件的软件。</translation>
    </message>
    <message>
        <source>The Visual C++ runtime in %1 is %2, and torch %3 needs %4.</source>
        <translation>%1 里的 Visual C++ 运行库是 %2，而 torch %3 需要 %4。</translation>
    </message>
    <message>
        <source>Update the copy beside Python; in conda, with “conda update vs2015_runtime”.</source>
        <translation>请更新 Python 文件夹里的那一份；conda 用户可运行“conda update vs2015_runtime”。</translation>
    </message>
    <message>
        <source>%1 holds another %2 than the one that torch brings.</source>
        <translation>%1 里有另一份 %2，与 torch 自带的不同。</translation>
    </message>
    <message>
        <source>The page file is %1 at present.</source>
        <translation>页面文件目前为 %1。</translation>
    </message>
    <message>
        <source>Long paths are off, and the environment&apos;s folder takes %1 of the 260 characters.</source>
        <translation>系统未启用长路径，路径最多 260 个字符，而环境的文件夹已占去 %1 个。</translation>
    </message>
    <message>
        <source>%1 %2 needs torch%3, and torch is %4.</source>
        <translation>%1 %2 需要 torch%3，而现有的 torch 是 %4。</translation>
    </message>
    <message>
        <source>%1 is built for %2, and torch for %3.</source>
        <translation>%1 是 %2 版，而 torch 是 %3 版。</translation>
    </message>
    <message>
        <source>torch %1 goes with %2 %3, and %4 is installed.</source>
        <translation>与 torch %1 配套的是 %2 %3，装的却是 %4。</translation>
    </message>
    <message>
        <source>torch %1 is built for NumPy 1, and NumPy is %2.</source>
        <translation>torch %1 是为 NumPy 1 编译的，而现有的 NumPy 是 %2。</translation>
    </message>
    <message>
        <source>%1 is not the file that torch came with.</source>
        <translation>%1 不是 torch 原本自带的文件。</translation>
    </message>
    <message>
        <source>%1 does not start.</source>
        <translation>%1 无法启动。</translation>
    </message>
    <message>
        <source>%1 is a 32-bit program.</source>
        <translation>%1 是 32 位程序。</translation>
    </message>
    <message>
        <source>%1 fails to import ssl.</source>
        <translation>%1 无法导入 ssl。</translation>
    </message>
    <message>
        <source>An interrupted pip has left %1 behind.</source>
        <translation>pip 曾被中断，留下了 %1。</translation>
    </message>
    <message>
        <source>Close every Python, notebook and editor, and delete that folder.</source>
        <translation>请关闭所有 Python、Notebook 和编辑器，然后删除该文件夹。</translation>
    </message>
    <message>
        <source>“import %1” would load %2.</source>
        <translation>“import %1”实际加载的会是 %2。</translation>
    </message>
    <message>
        <source>%1 installs into %2, but python is %3, which does not look there.</source>
        <translation>%1 把包装进 %2，而 python 指向 %3，它不会去那里找包。</translation>
    </message>
    <message>
        <source>Examining %1</source>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>%1 has no torch.</source>
        <translation>%1 里没有 torch。</translation>
    </message>
    <message>
        <source>PyTorch is in %1. Run your program with that Python, or choose it in the editor.</source>
        <translation>PyTorch 装在 %1。请用那个 Python 运行程序，或在编辑器里选用它。</translation>
    </message>
    <message>
        <source>No Python was found on this computer.</source>
        <translation>本机没有找到 Python。</translation>
    </message>
    <message>
        <source>Found: %1.</source>
        <translation>发现问题：%1。</translation>
    </message>
    <message>
        <source>No PyTorch was found. Install it, or name the folder of its environment.</source>
        <translation>没有找到 PyTorch。请先安装，或指定它所在环境的文件夹。</translation>
    </message>
    <message>
        <source>No fault was found: PyTorch loads and computes.</source>
        <translation>没有发现问题：PyTorch 能正常加载和计算。</translation>
    </message>
    <message>
        <source>Works on the GPU</source>
        <translation>可用 GPU 计算</translation>
    </message>
    <message>
        <source>Works on the CPU</source>
        <translation>可用 CPU 计算</translation>
    </message>
    <message>
        <source>Has problems</source>
        <translation>有问题</translation>
    </message>
    <message>
        <source>No PyTorch</source>
        <translation>未装 PyTorch</translation>
    </message>
    <message>
        <source>Cannot run PyTorch</source>
        <translation>无法运行 PyTorch</translation>
    </message>
    <message>
        <source>Possibly: %1</source>
        <translation>可能是：%1</translation>
    </message>
    <message>
        <source>The standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of 128 MiB.</source>
        <translation>%1 超过了 128 MiB 的上限。</translation>
    </message>
    <message>
        <source>Give only the part with the error, which is mostly the end.</source>
        <translation>请只提供报错的那一段，它通常在末尾。</translation>
    </message>
    <message>
        <source>Copy the error&apos;s text from the window where it appeared, and give that.</source>
        <translation>请从报错的窗口里复制文字，再提供这段文字。</translation>
    </message>
    <message>
        <source>%1 is a picture, a document or an archive.</source>
        <translation>%1 是图片、文档或压缩包。</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 是空的。</translation>
    </message>
    <message>
        <source>Clear away %1.</source>
        <translation>清理 %1。</translation>
    </message>
    <message>
        <source>Rename %1 to %2.</source>
        <translation>把 %1 重命名为 %2。</translation>
    </message>
    <message>
        <source>Remove the variable %1.</source>
        <translation>删除环境变量 %1。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Visual C++ runtime. Windows asks for permission.</source>
        <translation>安装微软 Visual C++ 运行库。Windows 会请求授权。</translation>
    </message>
    <message>
        <source>Bring %1 to %2. Only what is missing, damaged or does not fit is replaced, and the download is at most about %3.</source>
        <translation>把 %1 调整为 %2。只替换缺失、损坏或不配套的部分，最多需下载约 %3。</translation>
    </message>
    <message>
        <source>Windows that are open keep their old variables. Open the terminal or the editor again.</source>
        <translation>已打开的窗口仍在用旧的环境变量，请重新打开终端或编辑器。</translation>
    </message>
    <message>
        <source>Make the bundle again for this machine, with the same choices.</source>
        <translation>请用相同的选项，为本机重新制作离线包。</translation>
    </message>
    <message>
        <source>%1 is a folder, where a file must go.</source>
        <translation>需要写入文件 %1，但那里已有同名文件夹。</translation>
    </message>
    <message>
        <source>Move that folder away, and try again.</source>
        <translation>请移走该文件夹，然后重试。</translation>
    </message>
    <message>
        <source>%1 is in use or protected.</source>
        <translation>%1 正被占用或受到保护。</translation>
    </message>
    <message>
        <source>Close the programs that use it, and try again.</source>
        <translation>请关闭正在使用它的程序，然后重试。</translation>
    </message>
    <message>
        <source>%1 has been changed since, so it stays. The older file is kept as %2.</source>
        <translation>%1 后来被改动过，因此保留。原先的文件另存为 %2。</translation>
    </message>
    <message>
        <source>%1 has been changed since, so it stays.</source>
        <translation>%1 后来被改动过，因此保留。</translation>
    </message>
    <message>
        <source>So do %1 more files.</source>
        <translation>另有 %1 个文件同样保留。</translation>
    </message>
    <message>
        <source>%1 holds files that TorchSetup did not put there, so it stays.</source>
        <translation>%1 里有并非 TorchSetup 放入的文件，因此保留。</translation>
    </message>
    <message>
        <source>%1 goes back to how it was.</source>
        <translation>%1 将恢复原样。</translation>
    </message>
    <message>
        <source>These variables go back to how they were: %1</source>
        <translation>以下环境变量将恢复原样：%1</translation>
    </message>
    <message>
        <source>%1: its maker&apos;s installer put it in, so it stays. Windows&apos; Settings can uninstall it.</source>
        <translation>%1：由厂商的安装程序装入，因此保留。可在 Windows 的“设置”中卸载。</translation>
    </message>
    <message>
        <source>Taking the changes back</source>
        <translation>正在撤销更改</translation>
    </message>
    <message>
        <source>The variable %1 could not be written.</source>
        <translation>无法写入环境变量 %1。</translation>
    </message>
    <message>
        <source>It belongs to the whole machine, so start TorchSetup as administrator.</source>
        <translation>它是系统变量，请以管理员身份运行 TorchSetup。</translation>
    </message>
    <message>
        <source>Check that a security program is not blocking it, then try again.</source>
        <translation>请确认没有被安全软件拦截，然后重试。</translation>
    </message>
    <message>
        <source>update the driver although the present one would do</source>
        <translation>即使现有驱动够用，也更新驱动</translation>
    </message>
    <message>
        <source>a driver installer that you downloaded</source>
        <translation>你下载好的驱动安装程序</translation>
    </message>
    <message>
        <source>an installed Toolkit to use, or where to put one</source>
        <translation>要使用的现有工具包，或新工具包的安装位置</translation>
    </message>
    <message>
        <source>which of compiler, libraries, tools and demos to install</source>
        <translation>compiler、libraries、tools、demos 中要安装哪些</translation>
    </message>
    <message>
        <source>a Toolkit installer that you downloaded</source>
        <translation>你下载好的工具包安装程序</translation>
    </message>
    <message>
        <source>a cuDNN archive that you downloaded</source>
        <translation>你下载好的 cuDNN 压缩包</translation>
    </message>
    <message>
        <source>a mirror of NVIDIA&apos;s redistributable archives</source>
        <translation>NVIDIA 可再发行压缩包的镜像地址</translation>
    </message>
    <message>
        <source>user, or machine when started as administrator</source>
        <translation>user（当前用户）或 machine（所有用户，需以管理员身份运行）</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>文件 %1 不存在。</translation>
    </message>
    <message>
        <source>To install into the environment inside it, choose %1.</source>
        <translation>要装进它里面的环境，请选择 %1。</translation>
    </message>
    <message>
        <source>It is a Python environment. To install into it, choose it yourself (--env); otherwise choose another folder.</source>
        <translation>这是一个 Python 环境。要装进去，请明确指定它（--env）；否则请另选一个文件夹。</translation>
    </message>
    <message>
        <source>Choose a new folder, and TorchSetup makes a new environment there.</source>
        <translation>请选一个新文件夹，TorchSetup 会在那里新建环境。</translation>
    </message>
    <message>
        <source>An environment cannot change its Python.</source>
        <translation>已有的环境不能更换 Python。</translation>
    </message>
    <message>
        <source>The environment&apos;s packages are in use by: %1. They were left as they are.</source>
        <translation>环境里的包正被这些程序使用：%1。因此没有改动它们。</translation>
    </message>
    <message>
        <source>Close that Python, and any notebook, editor or web interface that runs it, then try again.</source>
        <translation>请关闭该 Python，以及用到它的 Notebook、编辑器或网页界面，然后重试。</translation>
    </message>
    <message>
        <source>It failed (exit code %1): %2</source>
        <translation>运行失败（退出码 %1）：%2</translation>
    </message>
    <message>
        <source>The driver answered with error %1.</source>
        <translation>驱动返回了错误 %1。</translation>
    </message>
    <message>
        <source>%1: compute capability %2, %3 multiprocessors, %4 of memory.</source>
        <translation>%1：计算能力 %2，%3 个多处理器，显存 %4。</translation>
    </message>
    <message>
        <source>The data came back changed.</source>
        <translation>传回的数据与原数据不一致。</translation>
    </message>
    <message>
        <source>%1/s to the GPU, %2/s back, %3/s within it.</source>
        <translation>传入 GPU %1/s，传回 %2/s，GPU 内部 %3/s。</translation>
    </message>
    <message>
        <source>“nvcc -V” reports release %1.</source>
        <translation>“nvcc -V”显示版本为 %1。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s test ended with “Result = PASS”.</source>
        <translation>NVIDIA 的测试程序给出了“Result = PASS”。</translation>
    </message>
    <message>
        <source>%1 is not cuDNN: it lacks cuDNN&apos;s headers or libraries.</source>
        <translation>%1 不是 cuDNN：里面缺少 cuDNN 的头文件或库文件。</translation>
    </message>
    <message>
        <source>It holds another archive. Unpack it once, and give that one.</source>
        <translation>它里面还套着一个压缩包。请先解压一次，改用里面那个。</translation>
    </message>
    <message>
        <source>Give the zip or tar file from NVIDIA&apos;s cuDNN page, whose name starts with “cudnn”.</source>
        <translation>请使用从 NVIDIA cuDNN 页面下载的 zip 或 tar 文件，文件名以“cudnn”开头。</translation>
    </message>
    <message>
        <source>The version of the cuDNN in %1 cannot be told.</source>
        <translation>无法判断 %1 里 cuDNN 的版本。</translation>
    </message>
    <message>
        <source>Download it again from NVIDIA, and give the file as it comes.</source>
        <translation>请从 NVIDIA 重新下载，并直接使用原文件。</translation>
    </message>
    <message>
        <source>Get cuDNN for %1 (x86-64) and CUDA %2, or let TorchSetup choose one.</source>
        <translation>请下载适用于 %1（x86-64）和 CUDA %2 的 cuDNN，或交给 TorchSetup 自动选择。</translation>
    </message>
    <message>
        <source>%1 is cuDNN for another system or processor.</source>
        <translation>%1 是给其他系统或处理器用的 cuDNN。</translation>
    </message>
    <message>
        <source>%1 is cuDNN for CUDA %2, and the Toolkit is %3.</source>
        <translation>%1 是配 CUDA %2 的 cuDNN，而工具包是 %3。</translation>
    </message>
    <message>
        <source>cuDNN %1 was never made for CUDA %2.</source>
        <translation>cuDNN %1 没有适用于 CUDA %2 的版本。</translation>
    </message>
    <message>
        <source>It cannot be told whether %1 is made for this Toolkit&apos;s CUDA version. Check that on the page where you got it.</source>
        <translation>无法判断 %1 是否与工具包的 CUDA 版本配套，请到下载它的页面核对。</translation>
    </message>
    <message>
        <source>cuDNN %1 needs compute capability %2 or more, so it cannot use %3.</source>
        <translation>cuDNN %1 要求计算能力不低于 %2，因此用不了 %3。</translation>
    </message>
    <message>
        <source>Get an older cuDNN, or let TorchSetup choose one.</source>
        <translation>请换用旧一些的 cuDNN，或交给 TorchSetup 自动选择。</translation>
    </message>
    <message>
        <source>Other programs that use this cuDNN also need zlibwapi.dll on PATH. PyTorch has its own copy.</source>
        <translation>其他程序使用这个 cuDNN 时，还需要能从 PATH 找到 zlibwapi.dll。PyTorch 已自带该文件。</translation>
    </message>
    <message>
        <source>Unpacking %1</source>
        <translation>正在解压 %1</translation>
    </message>
    <message>
        <source>This comes after the Toolkit.</source>
        <translation>这一步要等工具包装好后再做。</translation>
    </message>
    <message>
        <source>cuDNN %1 in %2 is used.</source>
        <translation>使用 %2 里的 cuDNN %1。</translation>
    </message>
    <message>
        <source>Only an administrator or the system may write into the Toolkit&apos;s folder, so cuDNN gets a folder of its own.</source>
        <translation>只有管理员或系统才能写入工具包的文件夹，因此 cuDNN 会单独存放。</translation>
    </message>
    <message>
        <source>It goes into %1, and each file that it replaces is backed up.</source>
        <translation>它会装进 %1，被替换的文件都会先备份。</translation>
    </message>
    <message>
        <source>cuDNN %1 is taken from %2.</source>
        <translation>cuDNN %1 取自 %2。</translation>
    </message>
    <message>
        <source>cuDNN %1 is downloaded from NVIDIA, with no account.</source>
        <translation>将从 NVIDIA 下载 cuDNN %1，无需账号。</translation>
    </message>
    <message>
        <source>cuDNN for CUDA %1 cannot be fetched for you. Get it from %2, which asks for an account, and leave it in Downloads or give TorchSetup the file.</source>
        <translation>无法代为下载适用于 CUDA %1 的 cuDNN。请到 %2 下载（需要账号），然后把文件留在“下载”文件夹里，或在 TorchSetup 中指定它。</translation>
    </message>
    <message>
        <source>Asking NVIDIA for the driver of %1</source>
        <translation>正在向 NVIDIA 查询 %1 的驱动</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s search names no driver that suits %1.</source>
        <translation>在 NVIDIA 官网没有查到适合 %1 的驱动。</translation>
    </message>
    <message>
        <source>Give another file, or leave the choice to TorchSetup.</source>
        <translation>请换一个文件，或交给 TorchSetup 自动选择。</translation>
    </message>
    <message>
        <source>%1 is the Toolkit&apos;s installer, not the driver&apos;s.</source>
        <translation>%1 是工具包的安装程序，不是驱动的。</translation>
    </message>
    <message>
        <source>The name of %1 does not tell its version, so it might be a downgrade.</source>
        <translation>从 %1 的文件名看不出版本，安装它可能导致驱动降级。</translation>
    </message>
    <message>
        <source>Give the file the name that it had at NVIDIA, which starts with the version.</source>
        <translation>请改回从 NVIDIA 下载时的文件名，它以版本号开头。</translation>
    </message>
    <message>
        <source>Driver %1 is older than the installed %2, and TorchSetup never downgrades.</source>
        <translation>驱动 %1 比已安装的 %2 旧，TorchSetup 不会降级驱动。</translation>
    </message>
    <message>
        <source>Driver %1 does not suit this card and build.</source>
        <translation>驱动 %1 不适合这块显卡和此版本。</translation>
    </message>
    <message>
        <source>Your file %1 is run silently.</source>
        <translation>将静默运行你提供的 %1。</translation>
    </message>
    <message>
        <source>The command is: %1</source>
        <translation>命令为：%1</translation>
    </message>
    <message>
        <source>NVIDIA offers no newer driver than the installed %1.</source>
        <translation>NVIDIA 没有提供比现有的 %1 更新的驱动。</translation>
    </message>
    <message>
        <source>The driver could not be fetched.</source>
        <translation>未能获取驱动。</translation>
    </message>
    <message>
        <source>Get it from %1, then run it or give TorchSetup the file.</source>
        <translation>请从 %1 下载，然后自行运行，或在 TorchSetup 中指定该文件。</translation>
    </message>
    <message>
        <source>%1 is not signed by NVIDIA, or is damaged, so it was not run.</source>
        <translation>%1 没有 NVIDIA 的签名或已损坏，因此没有运行。</translation>
    </message>
    <message>
        <source>On Linux, TorchSetup does not run installers such as %1.</source>
        <translation>在 Linux 上，TorchSetup 不会运行 %1 这类安装程序。</translation>
    </message>
    <message>
        <source>%1: NVIDIA&apos;s installer is at work, which can take ten minutes. Please allow it if Windows asks.</source>
        <translation>%1：NVIDIA 安装程序正在运行，可能需要十分钟。如果 Windows 询问，请选择允许。</translation>
    </message>
    <message>
        <source>Windows asked for permission to run NVIDIA&apos;s installer, and it was not given.</source>
        <translation>Windows 请求授权运行 NVIDIA 安装程序，但未获允许。</translation>
    </message>
    <message>
        <source>%1: NVIDIA&apos;s installer failed with exit code %2.</source>
        <translation>%1：NVIDIA 安装程序运行失败，退出码 %2。</translation>
    </message>
    <message>
        <source>Restart the computer, close other installers, and try again. The exported log holds the installer&apos;s own.</source>
        <translation>请重启电脑，关闭其他安装程序后重试。导出的日志里附有该安装程序的日志。</translation>
    </message>
    <message>
        <source>The manifest&apos;s entry for %1 has a bad path or no hash.</source>
        <translation>文件清单中，%1 的路径有误或缺少哈希值。</translation>
    </message>
    <message>
        <source>Use another mirror, or leave out --nvidia-url.</source>
        <translation>请换一个镜像，或去掉 --nvidia-url。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s list of files for %1 %2 could not be had.</source>
        <translation>未能获取 NVIDIA 的 %1 %2 文件清单。</translation>
    </message>
    <message>
        <source>Asking NVIDIA for the files of %1</source>
        <translation>正在向 NVIDIA 查询文件清单：%1</translation>
    </message>
    <message>
        <source>Or download it yourself from %1 and give TorchSetup the file.</source>
        <translation>也可以自行从 %1 下载，再在 TorchSetup 中指定该文件。</translation>
    </message>
    <message>
        <source>Name a mirror that has it with --nvidia-url.</source>
        <translation>请用 --nvidia-url 指定一个有该文件的镜像。</translation>
    </message>
    <message>
        <source>%1 needs something from you.</source>
        <translation>“%1”这一步需要你来操作。</translation>
    </message>
    <message>
        <source>Undo cannot take back what NVIDIA&apos;s own installers put in. Windows&apos; Settings can uninstall it.</source>
        <translation>NVIDIA 安装程序装入的内容无法撤销，但可在 Windows 的“设置”中卸载。</translation>
    </message>
    <message>
        <source>About %1 more comes from NVIDIA.</source>
        <translation>另需从 NVIDIA 下载约 %1。</translation>
    </message>
    <message>
        <source>%1: TorchSetup cannot do this step by itself.</source>
        <translation>%1：TorchSetup 无法自动完成这一步。</translation>
    </message>
    <message>
        <source>There is no CUDA Toolkit %1 yet.</source>
        <translation>尚未安装 CUDA 工具包 %1。</translation>
    </message>
    <message>
        <source>Run the cuda step too, or name a Toolkit with --cuda-root.</source>
        <translation>请同时执行 cuda 步骤，或用 --cuda-root 指定工具包。</translation>
    </message>
    <message>
        <source>You may not write into %1.</source>
        <translation>你没有 %1 的写入权限。</translation>
    </message>
    <message>
        <source>PyTorch itself works. For the Toolkit, restart the computer and update the driver, or choose a new folder for it.</source>
        <translation>PyTorch 本身工作正常。要解决工具包的问题，请重启电脑并更新驱动，或为它另选一个新文件夹。</translation>
    </message>
    <message>
        <source>Name the folder that holds the Toolkit&apos;s bin and include, or a new folder.</source>
        <translation>请指定工具包的 bin 和 include 所在的文件夹，或一个新文件夹。</translation>
    </message>
    <message>
        <source>“%1” has a character that cannot stand in PATH.</source>
        <translation>“%1”含有不能写进 PATH 的字符。</translation>
    </message>
    <message>
        <source>%1 is not empty and holds no CUDA Toolkit. It was left as it is.</source>
        <translation>%1 不是空的，里面也没有 CUDA 工具包，因此没有动它。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer chooses the folder itself, so %1 is not used.</source>
        <translation>NVIDIA 安装程序会自行决定安装位置，因此不使用 %1。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer %1 puts CUDA Toolkit %2 in %3.</source>
        <translation>将用 NVIDIA 安装程序 %1 把 CUDA 工具包 %2 装进 %3。</translation>
    </message>
    <message>
        <source>Its driver %1 is newer than this PC&apos;s, and is installed too.</source>
        <translation>它附带的驱动 %1 比本机的新，会一并安装。</translation>
    </message>
    <message>
        <source>It leaves the driver as it is.</source>
        <translation>现有驱动保持不变。</translation>
    </message>
    <message>
        <source>CUDA Toolkit %1 is unpacked from NVIDIA&apos;s archives. That needs no administrator, and leaves the driver and other Toolkits as they are.</source>
        <translation>CUDA 工具包 %1 将从 NVIDIA 的压缩包解压得到，无需管理员权限，也不影响驱动和其他工具包。</translation>
    </message>
    <message>
        <source>%1 is the driver&apos;s installer, not the Toolkit&apos;s.</source>
        <translation>%1 是驱动的安装程序，不是工具包的。</translation>
    </message>
    <message>
        <source>The Toolkit in %1 is used.</source>
        <translation>使用 %1 里的工具包。</translation>
    </message>
    <message>
        <source>The name of %1 does not tell its version. It is taken to be CUDA %2.</source>
        <translation>从 %1 的文件名看不出版本，暂按 CUDA %2 处理。</translation>
    </message>
    <message>
        <source>The CPU build does not use the Toolkit. To compile extensions for PyTorch, choose a CUDA build.</source>
        <translation>CPU 版用不到工具包。要为 PyTorch 编译扩展，请选择 CUDA 版。</translation>
    </message>
    <message>
        <source>The Toolkit is CUDA %1, and PyTorch is built with CUDA %2.</source>
        <translation>工具包是 CUDA %1，而 PyTorch 是用 CUDA %2 编译的。</translation>
    </message>
    <message>
        <source>PyTorch runs all the same, and extensions compile with a warning.</source>
        <translation>PyTorch 照常运行，也能编译扩展，只是会有警告。</translation>
    </message>
    <message>
        <source>PyTorch runs all the same, but will refuse to compile extensions with it.</source>
        <translation>PyTorch 照常运行，但不能用这个工具包编译扩展。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer ended with exit code 0, but %1 has no nvcc.</source>
        <translation>NVIDIA 安装程序已结束（退出码 0），但 %1 里没有 nvcc。</translation>
    </message>
    <message>
        <source>The compiler is there, but other parts may be missing.</source>
        <translation>编译器已装好，但其他组件可能不全。</translation>
    </message>
    <message>
        <source>PATH would pass Windows&apos; limit of 32,767 characters.</source>
        <translation>PATH 将超出 Windows 的 32767 个字符上限。</translation>
    </message>
    <message>
        <source>Remove entries that you no longer need from PATH, then try again.</source>
        <translation>请从 PATH 中删去不再需要的条目，然后重试。</translation>
    </message>
    <message>
        <source>Only an administrator can set variables for the whole machine.</source>
        <translation>只有管理员才能设置系统变量。</translation>
    </message>
    <message>
        <source>Start TorchSetup as administrator, or set them for this user.</source>
        <translation>请以管理员身份运行 TorchSetup，或只为当前用户设置。</translation>
    </message>
    <message>
        <source>Another Toolkit comes earlier on PATH, so “nvcc” will still mean the one in %1. Move that entry down to change this.</source>
        <translation>PATH 中有另一个工具包排在前面，“nvcc”仍会指向 %1 里的那个。要改用新的，请把该条目下移。</translation>
    </message>
    <message>
        <source>These are set: %1. PATH keeps all that it has, in its order.</source>
        <translation>将设置：%1。PATH 原有的条目和顺序保持不变。</translation>
    </message>
    <message>
        <source>LD_LIBRARY_PATH is left alone, since these libraries are older than PyTorch&apos;s own and would break it.</source>
        <translation>不改动 LD_LIBRARY_PATH，因为这些库比 PyTorch 自带的旧，会导致它出错。</translation>
    </message>
    <message>
        <source>They are set by one file, %1.</source>
        <translation>这些变量统一由文件 %1 设置。</translation>
    </message>
    <message>
        <source>A line that reads it is added to %1.</source>
        <translation>会在 %1 中添加一行来读取该文件。</translation>
    </message>
    <message>
        <source>Setting the variables. Terminals that are open keep the old ones.</source>
        <translation>正在设置环境变量。已打开的终端仍使用旧值。</translation>
    </message>
    <message>
        <source>CUDA_PATH and PATH are pointed at the Toolkit.</source>
        <translation>让 CUDA_PATH 和 PATH 指向工具包。</translation>
    </message>
    <message>
        <source>They point at the Toolkit already.</source>
        <translation>环境变量已指向工具包。</translation>
    </message>
    <message>
        <source>%1 %2 is replaced with %3.</source>
        <translation>%1 %2 将换成 %3。</translation>
    </message>
    <message>
        <source>%1 %2 is replaced, since this PyTorch needs %3.</source>
        <translation>%1 %2 将被替换，因为此版本的 PyTorch 需要 %3。</translation>
    </message>
    <message>
        <source>These are installed again: %1</source>
        <translation>将重装：%1</translation>
    </message>
    <message>
        <source>These are added, with what they need: %1</source>
        <translation>将添加这些包及其依赖：%1</translation>
    </message>
    <message>
        <source>These belong to the earlier PyTorch, and go unless the new one needs them: %1</source>
        <translation>这些包属于原先的 PyTorch，新版本用不到的将被移除：%1</translation>
    </message>
    <message>
        <source>Your %1 asks for %2, so it may need an update afterwards.</source>
        <translation>你的 %1 要求 %2，之后可能需要更新它。</translation>
    </message>
    <message>
        <source>Looking at the environment&apos;s packages</source>
        <translation>正在查看环境里的包</translation>
    </message>
    <message>
        <source>The packages that these need are added, or replaced where they do not fit.</source>
        <translation>它们的依赖包缺少的会补上，不配套的会替换。</translation>
    </message>
    <message>
        <source>%1 gains the line “import site”, without which this Python sees no packages.</source>
        <translation>会在 %1 中添加一行“import site”，否则这个 Python 找不到任何包。</translation>
    </message>
    <message>
        <source>Keep PyTorch %1, and put the packages around it right.</source>
        <translation>保留 PyTorch %1，修正与它配套的包。</translation>
    </message>
    <message>
        <source>Your other packages stay, and if this fails the earlier ones are put back.</source>
        <translation>你的其他包保持不变；如果安装失败，会恢复原先的包。</translation>
    </message>
    <message>
        <source>The folder lacks a package that PyTorch needs, or has it in a version that does not fit.</source>
        <translation>文件夹里缺少 PyTorch 需要的某个包，或其版本不合适。</translation>
    </message>
    <message>
        <source>The details name the package. Add its wheel, or gather everything on a connected PC with “torchsetup bundle”.</source>
        <translation>详细信息里写有包名。请补上它的 wheel 文件，或在联网的电脑上用“torchsetup bundle”一次备齐。</translation>
    </message>
    <message>
        <source>Restart the computer, so that the new driver takes effect. Started again with the same choices, TorchSetup goes on from here.</source>
        <translation>请重启电脑，让新驱动生效。之后用相同的选项再次运行 TorchSetup，即可接着进行。</translation>
    </message>
    <message>
        <source>The environment&apos;s earlier packages were put back.</source>
        <translation>已恢复环境里原先的包。</translation>
    </message>
    <message>
        <source>Putting the packages in place</source>
        <translation>正在把包装入环境</translation>
    </message>
    <message>
        <source>%1 is cut short or damaged.</source>
        <translation>%1 不完整或已损坏。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 entries or %3 unpacked.</source>
        <translation>%1 超出了上限：最多 %2 个条目，解压后不超过 %3。</translation>
    </message>
    <message>
        <source>%1 is not a zip or tar archive.</source>
        <translation>%1 不是 zip 或 tar 压缩包。</translation>
    </message>
    <message>
        <source>%1 has an entry that leads out of its folder: %2</source>
        <translation>%1 中有条目指向解压文件夹之外：%2</translation>
    </message>
    <message>
        <source>Fix a broken install</source>
        <translation>诊断与修复</translation>
    </message>
    <message>
        <source>The doctor reads your error and examines this computer&apos;s Pythons. Nothing changes until you press Repair.</source>
        <translation>分析你的报错信息，并检查本机的各个 Python。在你点击“修复”之前，不会改动任何东西。</translation>
    </message>
    <message>
        <source>Install into a new environment</source>
        <translation>装进新环境</translation>
    </message>
    <message>
        <source>Change the text or the folder</source>
        <translation>修改报错信息或文件夹</translation>
    </message>
    <message>
        <source>What Repair will do</source>
        <translation>修复方案</translation>
    </message>
    <message>
        <source>Python environments</source>
        <translation>Python 环境</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Diagnose</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>The error</source>
        <translation>报错信息</translation>
    </message>
    <message>
        <source>Leave the file out</source>
        <translation>不用此文件</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>All that can be found</source>
        <translation>所有能找到的环境</translation>
    </message>
    <message>
        <source>Open a log…</source>
        <translation>打开日志…</translation>
    </message>
    <message>
        <source>The doctor also reads %1.</source>
        <translation>诊断时还会读取 %1。</translation>
    </message>
    <message>
        <source>It comes from another computer</source>
        <translation>报错来自另一台电脑</translation>
    </message>
    <message>
        <source>Picture: %1</source>
        <translation>图示：%1</translation>
    </message>
    <message>
        <source>Open this page</source>
        <translation>打开此网页</translation>
    </message>
    <message>
        <source>Show me how</source>
        <translation>图解教程</translation>
    </message>
    <message>
        <source>How to do this step by hand, in pictures (F1)</source>
        <translation>看图了解如何手动完成这一步（F1）</translation>
    </message>
    <message>
        <source>The library that your code calls to train a network. Each build suits only some cards.</source>
        <translation>写代码训练神经网络时调用的库。每个版本只适合一部分显卡。</translation>
    </message>
    <message>
        <source>The language that you write in. PyTorch is installed into it as a package.</source>
        <translation>你写代码用的语言。PyTorch 是装在它里面的一个包。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fast routines for neural networks. They are built on CUDA.</source>
        <translation>NVIDIA 的神经网络加速库，建立在 CUDA 之上。</translation>
    </message>
    <message>
        <source>It lets programs compute on the card. Its Toolkit is only for compiling CUDA code.</source>
        <translation>让程序能用显卡做计算。它的工具包只在编译 CUDA 代码时才需要。</translation>
    </message>
    <message>
        <source>It lets the system talk to the card. Its version limits which CUDA can run.</source>
        <translation>系统靠它来使用显卡。它的版本决定了能运行哪些 CUDA。</translation>
    </message>
    <message>
        <source>Graphics card</source>
        <translation>显卡</translation>
    </message>
    <message>
        <source>The hardware that does the arithmetic. CUDA runs only on NVIDIA&apos;s cards.</source>
        <translation>真正做运算的硬件。CUDA 只能在 NVIDIA 显卡上运行。</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>No NVIDIA card</source>
        <translation>无 NVIDIA 显卡</translation>
    </message>
    <message>
        <source>The CPU computes instead.</source>
        <translation>改用 CPU 计算。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>已找到</translation>
    </message>
    <message>
        <source>Comes with PyTorch</source>
        <translation>PyTorch 自带</translation>
    </message>
    <message>
        <source>There is none yet.</source>
        <translation>尚未安装。</translation>
    </message>
    <message>
        <source>It is %1 now.</source>
        <translation>当前为 %1。</translation>
    </message>
    <message>
        <source>Update driver: use the newest that suits this card</source>
        <translation>更新驱动：使用适合这块显卡的最新版</translation>
    </message>
    <message>
        <source>Your own installer</source>
        <translation>自备安装程序</translation>
    </message>
    <message>
        <source>Optional: a file that you downloaded</source>
        <translation>可选：你下载好的文件</translation>
    </message>
    <message>
        <source>With the compiler</source>
        <translation>随编译器一起安装</translation>
    </message>
    <message>
        <source>Maths libraries</source>
        <translation>数学库</translation>
    </message>
    <message>
        <source>Profiling tools</source>
        <translation>性能分析工具</translation>
    </message>
    <message>
        <source>Test programs</source>
        <translation>测试程序</translation>
    </message>
    <message>
        <source>Automatic; or a Toolkit that you have, or a new folder</source>
        <translation>自动选择；也可指定已有的工具包或新文件夹</translation>
    </message>
    <message>
        <source>Merge it into the Toolkit&apos;s folders</source>
        <translation>并入工具包的文件夹</translation>
    </message>
    <message>
        <source>Keep it in a subfolder</source>
        <translation>单独放在子文件夹里</translation>
    </message>
    <message>
        <source>Your own archive</source>
        <translation>自备压缩包</translation>
    </message>
    <message>
        <source>Optional: drop it on this page</source>
        <translation>可选：拖到本页即可</translation>
    </message>
    <message>
        <source>For this user</source>
        <translation>仅当前用户</translation>
    </message>
    <message>
        <source>For everyone on this PC</source>
        <translation>本机所有用户</translation>
    </message>
    <message>
        <source>I accept NVIDIA&apos;s terms for what is installed</source>
        <translation>我接受所装软件的 NVIDIA 许可条款</translation>
    </message>
    <message>
        <source>Undo the last run</source>
        <translation>撤销上次的更改</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undo the last run…</source>
        <translation>撤销上次的更改…</translation>
    </message>
    <message>
        <source>(not set)</source>
        <translation>（未设置）</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>修改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>修改后</translation>
    </message>
    <message>
        <source>PyTorch %1 on Python %2, for %3: about %4</source>
        <translation>PyTorch %1（Python %2），用于 %3：约 %4</translation>
    </message>
    <message>
        <source>No driver yet</source>
        <translation>尚未安装驱动</translation>
    </message>
    <message>
        <source>Card, such as RTX 3060</source>
        <translation>显卡，如 RTX 3060</translation>
    </message>
    <message>
        <source>Choose that PC&apos;s card and driver first.</source>
        <translation>请先选择那台电脑的显卡和驱动。</translation>
    </message>
    <message>
        <source>NVIDIA Control Panel shows both under Help, System Information. If your driver is not listed, type its number.</source>
        <translation>两者都能在 NVIDIA 控制面板的“帮助”→“系统信息”里查到。如果列表里没有你的驱动，请直接输入版本号。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Prepare an offline PC</source>
        <translation>为离线电脑做准备</translation>
    </message>
    <message>
        <source>Gather here all that a PC without a network needs, and take it there on a USB stick.</source>
        <translation>在本机备齐不能上网的电脑所需的全部文件，再用 U 盘拷过去。</translation>
    </message>
    <message>
        <source>Make the bundle</source>
        <translation>制作离线包</translation>
    </message>
    <message>
        <source>This PC installs from %1.</source>
        <translation>本机将从 %1 安装。</translation>
    </message>
    <message>
        <source>Add machine files…</source>
        <translation>添加机器描述文件…</translation>
    </message>
    <message>
        <source>Pick its system, card and driver. Or run probe.cmd on it (on Linux, “torchsetup probe --json”), and add the machine file that this writes.</source>
        <translation>请选择那台电脑的系统、显卡和驱动。也可以在它上面运行 probe.cmd（Linux 上运行“torchsetup probe --json”），再添加生成的机器描述文件。</translation>
    </message>
    <message>
        <source>Save probe.cmd…</source>
        <translation>保存 probe.cmd…</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>移除最后一台</translation>
    </message>
    <message>
        <source>The offline PCs</source>
        <translation>离线电脑</translation>
    </message>
    <message>
        <source>The best for each PC, or a release such as 2.7.1</source>
        <translation>为每台电脑自动选择，或填写版本号，如 2.7.1</translation>
    </message>
    <message>
        <source>With the CUDA Toolkit and cuDNN</source>
        <translation>带上 CUDA 工具包和 cuDNN</translation>
    </message>
    <message>
        <source>Without Python and installers</source>
        <translation>不带 Python 和安装程序</translation>
    </message>
    <message>
        <source>As one zip file</source>
        <translation>打包成一个 zip 文件</translation>
    </message>
    <message>
        <source>Use my cuDNN archive…</source>
        <translation>使用自备的 cuDNN 压缩包…</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>The bundle</source>
        <translation>离线包</translation>
    </message>
    <message>
        <source>Use the network instead</source>
        <translation>改为联网安装</translation>
    </message>
    <message>
        <source>Is this the offline PC?</source>
        <translation>本机就是那台离线电脑？</translation>
    </message>
    <message>
        <source>Install from a folder…</source>
        <translation>从文件夹安装…</translation>
    </message>
    <message>
        <source>Install from a zip or wheel…</source>
        <translation>从 zip 或 wheel 文件安装…</translation>
    </message>
    <message>
        <source>Save your work and restart the computer. TorchSetup then opens again and goes on.</source>
        <translation>请保存手头的工作并重启电脑。重启后 TorchSetup 会自动打开，接着进行。</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要留意</translation>
    </message>
    <message>
        <source>How the parts stack up on this PC</source>
        <translation>本机各层软硬件一览</translation>
    </message>
    <message>
        <source>See and change each choice, with pictures.</source>
        <translation>逐项查看和修改，配有图解。</translation>
    </message>
    <message>
        <source>PyTorch shows an error, or does not use the GPU.</source>
        <translation>PyTorch 报错，或用不上 GPU。</translation>
    </message>
    <message>
        <source>Download here, and carry it over on a USB drive.</source>
        <translation>在本机下载，再用 U 盘拷过去。</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>TorchSetup is still working. Stop and quit?</source>
        <translation>TorchSetup 还在工作。要停止并退出吗？</translation>
    </message>
    <message>
        <source>This PyTorch has no CUDA in it</source>
        <translation>这个 PyTorch 不带 CUDA</translation>
    </message>
    <message>
        <source>It is the CPU build, which a plain “pip install torch” gives on Windows. Installing the CUDA Toolkit does not change that.</source>
        <translation>装的是 CPU 版。在 Windows 上直接运行“pip install torch”得到的就是它，再装 CUDA 工具包也没有用。</translation>
    </message>
    <message>
        <source>Replace torch, torchvision and torchaudio with the CUDA build that suits the card.</source>
        <translation>请把 torch、torchvision 和 torchaudio 换成适合显卡的 CUDA 版。</translation>
    </message>
    <message>
        <source>The GPU is newer than this PyTorch</source>
        <translation>显卡太新，这个 PyTorch 还不支持</translation>
    </message>
    <message>
        <source>The build has no code for so new a card, although torch.cuda.is_available() may say True.</source>
        <translation>即使 torch.cuda.is_available() 返回 True，此版本也不含适用于这么新的显卡的代码。</translation>
    </message>
    <message>
        <source>Install a build with a newer CUDA. RTX 50 cards need torch 2.7 or later, with cu128 or later.</source>
        <translation>请安装 CUDA 更新的版本。RTX 50 系列需要 torch 2.7 及以上，且为 cu128 及以上。</translation>
    </message>
    <message>
        <source>This PyTorch has dropped the GPU</source>
        <translation>这个 PyTorch 已不再支持这块显卡</translation>
    </message>
    <message>
        <source>The build has no code for so old a card, although torch.cuda.is_available() may say True.</source>
        <translation>即使 torch.cuda.is_available() 返回 True，此版本也不含适用于这么旧的显卡的代码。</translation>
    </message>
    <message>
        <source>Install a build with an older CUDA (cu126 or cu118 for GTX 900 and 10 cards), or an older release. The oldest cards can use only the CPU build.</source>
        <translation>请安装 CUDA 较旧的版本（GTX 900 和 10 系列用 cu126 或 cu118），或更早的 PyTorch。特别旧的显卡只能用 CPU 版。</translation>
    </message>
    <message>
        <source>The NVIDIA driver is too old for this PyTorch</source>
        <translation>NVIDIA 驱动太旧，带不动这个 PyTorch</translation>
    </message>
    <message>
        <source>The build&apos;s CUDA needs a newer driver. A number such as 11040 in the message means that the driver goes up to CUDA 11.4.</source>
        <translation>此版本的 CUDA 需要更新的驱动。报错中若有 11040 这样的数字，表示驱动最高支持 CUDA 11.4。</translation>
    </message>
    <message>
        <source>Update the driver, or install a build with an older CUDA.</source>
        <translation>请更新驱动，或安装 CUDA 较旧的版本。</translation>
    </message>
    <message>
        <source>No NVIDIA driver is working</source>
        <translation>没有可用的 NVIDIA 驱动</translation>
    </message>
    <message>
        <source>PyTorch reaches the card through NVIDIA&apos;s driver, which is missing or not loaded.</source>
        <translation>PyTorch 要通过 NVIDIA 驱动使用显卡，而驱动没有安装或没有加载。</translation>
    </message>
    <message>
        <source>This computer has no NVIDIA GPU</source>
        <translation>这台电脑没有 NVIDIA 显卡</translation>
    </message>
    <message>
        <source>CUDA runs only on NVIDIA&apos;s cards, not on AMD or Intel graphics.</source>
        <translation>CUDA 只能在 NVIDIA 显卡上运行，AMD 和 Intel 的显卡都不行。</translation>
    </message>
    <message>
        <source>The driver&apos;s parts do not match</source>
        <translation>驱动各部分的版本不一致</translation>
    </message>
    <message>
        <source>The driver was updated while the old one is still loaded.</source>
        <translation>驱动已经更新，但正在运行的还是旧驱动。</translation>
    </message>
    <message>
        <source>Restart the computer. If that does not help, install the driver again.</source>
        <translation>请重启电脑；若仍不行，请重装驱动。</translation>
    </message>
    <message>
        <source>The GPU is hidden from PyTorch</source>
        <translation>GPU 被屏蔽，PyTorch 看不到它</translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES names no GPU that exists. Scripts written for servers often set it themselves.</source>
        <translation>CUDA_VISIBLE_DEVICES 没有指向任何实际存在的 GPU。为服务器写的脚本常会自行设置这个变量。</translation>
    </message>
    <message>
        <source>Remove that variable or set it to 0, in the system&apos;s settings and in the script. The first GPU is number 0.</source>
        <translation>请删除该变量或把它设为 0，系统设置和脚本里都要改。第一块 GPU 的编号是 0。</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is missing</source>
        <translation>缺少 Visual C++ 运行库</translation>
    </message>
    <message>
        <source>PyTorch&apos;s libraries cannot load without Microsoft&apos;s Visual C++ runtime.</source>
        <translation>没有微软 Visual C++ 运行库，PyTorch 的库文件就无法加载。</translation>
    </message>
    <message>
        <source>Install the x64 Visual C++ Redistributable from Microsoft.</source>
        <translation>请从微软官网下载并安装 x64 版 Visual C++ 运行库（Redistributable）。</translation>
    </message>
    <message>
        <source>An old Visual C++ runtime gets loaded</source>
        <translation>加载了旧的 Visual C++ 运行库</translation>
    </message>
    <message>
        <source>This PyTorch needs a newer msvcp140.dll than the system&apos;s, or than a copy that another package such as PyQt5 loads first.</source>
        <translation>这个 PyTorch 需要较新的 msvcp140.dll，而系统里的那份，或 PyQt5 等其他包抢先加载的那份太旧。</translation>
    </message>
    <message>
        <source>Update the x64 Visual C++ Redistributable from Microsoft, and import torch before PyQt. Going back to torch 2.8 also works.</source>
        <translation>请从微软官网更新 x64 版 Visual C++ 运行库（Redistributable），并先导入 torch 再导入 PyQt。退回 torch 2.8 也可以。</translation>
    </message>
    <message>
        <source>torch 2.4.0 lacks one of its own libraries</source>
        <translation>torch 2.4.0 漏带了一个库文件</translation>
    </message>
    <message>
        <source>On Windows that release needs libomp140.x86_64.dll and does not ship it. The Visual C++ Redistributable does not have it either.</source>
        <translation>在 Windows 上，该版本需要 libomp140.x86_64.dll，却没有附带。Visual C++ 运行库里也没有它。</translation>
    </message>
    <message>
        <source>Install torch 2.4.1 or later.</source>
        <translation>请安装 torch 2.4.1 或更高版本。</translation>
    </message>
    <message>
        <source>A library that PyTorch needs is missing</source>
        <translation>缺少 PyTorch 需要的库文件</translation>
    </message>
    <message>
        <source>The message names the library that was being loaded, which is seldom the absent one. For old releases the usual reasons are no Visual C++ runtime, no driver, Python 3.6.0, or missing MKL, NumPy or NvToolsExt.</source>
        <translation>报错里写的是当时正在加载的库，真正缺的往往不是它。旧版本的常见原因有：没装 Visual C++ 运行库、没装驱动、用了 Python 3.6.0，或缺少 MKL、NumPy、NvToolsExt。</translation>
    </message>
    <message>
        <source>Let the doctor examine that environment, which names the file. Then reinstall the package that provides it.</source>
        <translation>请对该环境运行诊断，查出缺的是哪个文件，再重装提供它的包。</translation>
    </message>
    <message>
        <source>A library is damaged or is 32-bit</source>
        <translation>有库文件损坏或是 32 位的</translation>
    </message>
    <message>
        <source>A file that PyTorch loads is no valid 64-bit library. The words “Win32” do not mean that Python is 32-bit.</source>
        <translation>PyTorch 加载的某个文件不是有效的 64 位库。报错里的“Win32”并不表示 Python 是 32 位的。</translation>
    </message>
    <message>
        <source>Reinstall the package that owns the file, and take folders with 32-bit copies off PATH.</source>
        <translation>请重装该文件所属的包，并把含有其 32 位版本的文件夹从 PATH 中移除。</translation>
    </message>
    <message>
        <source>Windows&apos; page file is too small</source>
        <translation>Windows 的页面文件（虚拟内存）太小</translation>
    </message>
    <message>
        <source>Each process that loads CUDA reserves gigabytes of virtual memory, and each DataLoader worker is such a process.</source>
        <translation>每个加载 CUDA 的进程都要预留几 GB 虚拟内存，而 DataLoader 的每个 worker 都是这样的进程。</translation>
    </message>
    <message>
        <source>Lower num_workers. Or let Windows manage the page file on a drive with room: Advanced system settings, Performance, Advanced, Virtual memory.</source>
        <translation>请调小 num_workers。也可以在空间充足的盘上让 Windows 自动管理页面文件：高级系统设置 → 性能 → 高级 → 虚拟内存。</translation>
    </message>
    <message>
        <source>Two copies of cuDNN are mixed</source>
        <translation>混用了两份 cuDNN</translation>
    </message>
    <message>
        <source>PyTorch brings its own cuDNN. Another copy is found first, or was copied over it.</source>
        <translation>PyTorch 自带 cuDNN，但另一份被抢先加载，或覆盖了它。</translation>
    </message>
    <message>
        <source>Take the other copy&apos;s folder off PATH or LD_LIBRARY_PATH. If torch&apos;s own files were overwritten, install torch again.</source>
        <translation>请把另一份所在的文件夹从 PATH 或 LD_LIBRARY_PATH 中移除。如果 torch 自带的文件已被覆盖，请重装 torch。</translation>
    </message>
    <message>
        <source>cuDNN cannot find zlibwapi.dll</source>
        <translation>cuDNN 找不到 zlibwapi.dll</translation>
    </message>
    <message>
        <source>A separately installed cuDNN 8 needs this library and does not bring it.</source>
        <translation>单独安装的 cuDNN 8 需要这个库，却没有附带。</translation>
    </message>
    <message>
        <source>Put the folder of a 64-bit zlibwapi.dll on PATH. PyTorch builds with cuDNN 8 carry one in torch\lib.</source>
        <translation>请把 64 位 zlibwapi.dll 所在的文件夹加入 PATH。带 cuDNN 8 的 PyTorch 在 torch\lib 里就有一份。</translation>
    </message>
    <message>
        <source>Two OpenMP runtimes are loaded</source>
        <translation>加载了两份 OpenMP 运行库</translation>
    </message>
    <message>
        <source>Two packages each bring a copy, mostly PyTorch from pip and NumPy or MKL from conda. Silencing the error can give wrong results.</source>
        <translation>有两个包各带了一份，多半是 pip 装的 PyTorch 和 conda 装的 NumPy 或 MKL。强行屏蔽这个报错可能导致计算结果出错。</translation>
    </message>
    <message>
        <source>Keep one copy: get PyTorch and NumPy both from pip or both from conda. A new environment is the surest way.</source>
        <translation>请只保留一份：PyTorch 和 NumPy 要么都用 pip 装，要么都用 conda 装。新建一个环境最稳妥。</translation>
    </message>
    <message>
        <source>MKL is too new for conda&apos;s PyTorch</source>
        <translation>MKL 太新，与 conda 装的 PyTorch 不兼容</translation>
    </message>
    <message>
        <source>MKL 2024.1 dropped a function that this build calls.</source>
        <translation>MKL 2024.1 删掉了此版本要调用的一个函数。</translation>
    </message>
    <message>
        <source>Run “conda install mkl=2024.0”, or use the pip build of PyTorch.</source>
        <translation>请运行“conda install mkl=2024.0”，或改用 pip 安装 PyTorch。</translation>
    </message>
    <message>
        <source>Windows&apos; application control blocks PyTorch</source>
        <translation>Windows 的应用程序控制拦截了 PyTorch</translation>
    </message>
    <message>
        <source>Smart App Control or a company policy refuses libraries that are not signed. Installing again changes nothing.</source>
        <translation>“智能应用控制”或单位的安全策略禁止加载没有签名的库，重装也没有用。</translation>
    </message>
    <message>
        <source>This build does not load on Windows 7</source>
        <translation>此版本无法在 Windows 7 上加载</translation>
    </message>
    <message>
        <source>Its CUDA libraries need Windows 10. This is the cause only if the computer runs Windows 7 or 8.</source>
        <translation>它的 CUDA 库需要 Windows 10。只有系统是 Windows 7 或 8 时，才会是这个原因。</translation>
    </message>
    <message>
        <source>Use a build with CUDA 11.1 or older on Python 3.8, or move to a newer Windows.</source>
        <translation>请使用 Python 3.8，搭配 CUDA 11.1 或更旧的版本；或升级 Windows。</translation>
    </message>
    <message>
        <source>Python is 32-bit</source>
        <translation>Python 是 32 位的</translation>
    </message>
    <message>
        <source>PyTorch exists only for 64-bit Python. Python&apos;s first line says “32 bit” or “64 bit”; “on win32” means nothing.</source>
        <translation>PyTorch 只支持 64 位 Python。Python 启动时的第一行写有“32 bit”或“64 bit”；“on win32”与位数无关。</translation>
    </message>
    <message>
        <source>Make a new environment on a 64-bit Python. TorchSetup&apos;s install gets one if need be.</source>
        <translation>请用 64 位 Python 新建环境。用 TorchSetup 安装时，没有会自动下载。</translation>
    </message>
    <message>
        <source>The index does not have that build</source>
        <translation>软件源里没有该版本</translation>
    </message>
    <message>
        <source>Builds such as +cu118 are only on PyTorch&apos;s own index, and some were never made for Windows, such as torchvision 0.11.1+cu111.</source>
        <translation>+cu118 这类版本只有 PyTorch 官方源才有，有些还从未发布过 Windows 版，如 torchvision 0.11.1+cu111。</translation>
    </message>
    <message>
        <source>Let TorchSetup pick a set of torch and torchvision that exists, or name the index of that variant.</source>
        <translation>请让 TorchSetup 选一套确实存在的 torch 和 torchvision，或指定该类型对应的下载源。</translation>
    </message>
    <message>
        <source>The wheel does not fit this Python</source>
        <translation>wheel 文件不适合这个 Python</translation>
    </message>
    <message>
        <source>The file is for another Python version, system or processor, or it was renamed.</source>
        <translation>该文件是给其他 Python 版本、系统或处理器用的，或者被改过名。</translation>
    </message>
    <message>
        <source>Take the file whose name fits, such as cp311 and win_amd64 for 64-bit Python 3.11 on Windows, and keep its name.</source>
        <translation>请按文件名选对文件，并且不要改名。例如 Windows 上的 64 位 Python 3.11 要选带 cp311 和 win_amd64 的。</translation>
    </message>
    <message>
        <source>The package is called torch</source>
        <translation>包名应该是 torch</translation>
    </message>
    <message>
        <source>“pytorch” is its name only in conda. For pip and for import it is “torch”.</source>
        <translation>只有在 conda 里它才叫“pytorch”，用 pip 安装和 import 时都叫“torch”。</translation>
    </message>
    <message>
        <source>Install and import “torch”.</source>
        <translation>安装和导入时请写“torch”。</translation>
    </message>
    <message>
        <source>torchvision or torchaudio does not match torch</source>
        <translation>torchvision 或 torchaudio 与 torch 不配套</translation>
    </message>
    <message>
        <source>Each of their builds works with one release and one CUDA variant of torch.</source>
        <translation>它们的每个版本都只能搭配特定版本号、特定 CUDA 类型的 torch。</translation>
    </message>
    <message>
        <source>Install them again as a set, from one index.</source>
        <translation>请从同一个下载源成套重装。</translation>
    </message>
    <message>
        <source>NumPy does not match this PyTorch</source>
        <translation>NumPy 与这个 PyTorch 不配套</translation>
    </message>
    <message>
        <source>PyTorch was built for another NumPy. Mostly it is NumPy 2 under a torch older than 2.3 (on Windows, 2.4.1).</source>
        <translation>PyTorch 是为另一版 NumPy 编译的。多半是装了 NumPy 2，而 torch 低于 2.3（Windows 上低于 2.4.1）。</translation>
    </message>
    <message>
        <source>Install &quot;numpy&lt;2&quot;, or a newer torch. If NumPy is missing or is the older one, install a newer NumPy.</source>
        <translation>请安装 &quot;numpy&lt;2&quot;，或升级 torch。如果是没装 NumPy 或 NumPy 太旧，请安装较新的 NumPy。</translation>
    </message>
    <message>
        <source>PyTorch is not in the Python that runs</source>
        <translation>当前运行的 Python 里没有 PyTorch</translation>
    </message>
    <message>
        <source>It was never installed, or it went into another Python: pip, pip3, the editor and the notebook can each use a different one.</source>
        <translation>要么没装过，要么装进了另一个 Python：pip、pip3、编辑器和 Notebook 用的可能各不相同。</translation>
    </message>
    <message>
        <source>Activate the environment that has PyTorch, or choose it in the editor. Install with “python -m pip”, never with a bare “pip”.</source>
        <translation>请激活装有 PyTorch 的环境，或在编辑器里选用它。装包时请用“python -m pip”，不要只写“pip”。</translation>
    </message>
    <message>
        <source>A file of yours hides the real package</source>
        <translation>你的文件与真正的包重名</translation>
    </message>
    <message>
        <source>Python looks beside your script first, so a torch.py or a torch folder there is imported in PyTorch&apos;s place.</source>
        <translation>Python 会先在脚本所在的文件夹里查找，那里若有 torch.py 或 torch 文件夹，就会被当成 PyTorch 导入。</translation>
    </message>
    <message>
        <source>Rename that file or folder.</source>
        <translation>请给该文件或文件夹改名。</translation>
    </message>
    <message>
        <source>Python cannot be found</source>
        <translation>找不到 Python</translation>
    </message>
    <message>
        <source>No Python is on PATH, only the Microsoft Store&apos;s placeholder answers, or the Python that the environment was made from is gone.</source>
        <translation>可能是 PATH 里没有 Python、只有 Microsoft Store 的占位程序，或者创建此环境所用的 Python 已不存在。</translation>
    </message>
    <message>
        <source>Activate your environment, or use Python&apos;s full path. TorchSetup&apos;s install gets a Python if there is none.</source>
        <translation>请激活环境，或使用 Python 的完整路径。用 TorchSetup 安装时，没有 Python 会自动下载。</translation>
    </message>
    <message>
        <source>Python code was typed into the system&apos;s prompt</source>
        <translation>把 Python 代码输进了系统命令行</translation>
    </message>
    <message>
        <source>“import torch” is Python, which Command Prompt, PowerShell and bash do not understand.</source>
        <translation>“import torch”是 Python 代码，命令提示符、PowerShell 和 bash 都不认识。</translation>
    </message>
    <message>
        <source>Type python and press Enter. When &gt;&gt;&gt; appears, type the code.</source>
        <translation>请先输入 python 并按回车，出现 &gt;&gt;&gt; 后再输入代码。</translation>
    </message>
    <message>
        <source>A folder&apos;s name trips a tool up</source>
        <translation>文件夹名称导致工具出错</translation>
    </message>
    <message>
        <source>A path has characters outside plain English, often in the user name, and a tool cannot decode it.</source>
        <translation>路径里有中文等非英文字符（常见于用户名），某个工具无法识别。</translation>
    </message>
    <message>
        <source>Put the environment and the temporary folder (TEMP) under a plain path, such as C:\torch-env.</source>
        <translation>请把环境和临时文件夹（TEMP）放在纯英文路径下，如 C:\torch-env。</translation>
    </message>
    <message>
        <source>A file is in use or protected</source>
        <translation>有文件正被占用或受到保护</translation>
    </message>
    <message>
        <source>A running Python or a virus scanner holds the file, or the folder needs administrator rights. An interrupted pip leaves folders such as ~orch behind.</source>
        <translation>文件被正在运行的 Python 或杀毒软件占用，或该文件夹需要管理员权限。pip 中断后会留下 ~orch 之类的文件夹。</translation>
    </message>
    <message>
        <source>Close every Python, notebook and editor, delete such leftovers, and try again. Or install into a folder of your own.</source>
        <translation>请关闭所有 Python、Notebook 和编辑器，删除这些残留后重试。也可以装进你自己的文件夹。</translation>
    </message>
    <message>
        <source>A path is too long for Windows</source>
        <translation>路径超出了 Windows 的长度限制</translation>
    </message>
    <message>
        <source>Windows stops at 260 characters, and PyTorch has very deep folders.</source>
        <translation>Windows 的路径最多 260 个字符，而 PyTorch 的文件夹层级很深。</translation>
    </message>
    <message>
        <source>Use a short folder such as C:\torch-env, or have an administrator turn on long paths (LongPathsEnabled).</source>
        <translation>请使用 C:\torch-env 这样的短路径，或请管理员启用长路径（LongPathsEnabled）。</translation>
    </message>
    <message>
        <source>A disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>It may be the disk of the temporary folder or of the cache, and not the one that you install to.</source>
        <translation>满的不一定是安装位置所在的盘，也可能是临时文件夹或缓存所在的盘。</translation>
    </message>
    <message>
        <source>Free some space, or move the temporary folder and the cache to a larger disk.</source>
        <translation>请腾出空间，或把临时文件夹和缓存移到更大的盘上。</translation>
    </message>
    <message>
        <source>The server&apos;s certificate is not trusted</source>
        <translation>服务器的证书不受信任</translation>
    </message>
    <message>
        <source>The network or a virus scanner inspects secure connections, or the computer&apos;s clock is wrong.</source>
        <translation>所在网络或杀毒软件在检查加密连接，或者电脑的时间不对。</translation>
    </message>
    <message>
        <source>Set the clock. On a school or company network, have its root certificate installed. Keep certificate checks on.</source>
        <translation>请校准时间。如果在学校或单位网络中，请让管理员安装其根证书。不要关闭证书校验。</translation>
    </message>
    <message>
        <source>Python cannot load its ssl module</source>
        <translation>Python 无法加载 ssl 模块</translation>
    </message>
    <message>
        <source>Without it pip can reach no index. Mostly it is conda&apos;s Python, run without activation.</source>
        <translation>没有它，pip 连不上任何软件源。多半是没有激活环境就运行了 conda 的 Python。</translation>
    </message>
    <message>
        <source>Activate the environment first, for example in Anaconda Prompt. If that does not help, install Python again.</source>
        <translation>请先激活环境，比如在 Anaconda Prompt 里操作。若仍不行，请重装 Python。</translation>
    </message>
    <message>
        <source>The proxy does not work</source>
        <translation>代理不可用</translation>
    </message>
    <message>
        <source>A proxy is set, but it is switched off, wants a password, or its address starts with https:// in place of http://.</source>
        <translation>设置了代理，但它没有开启、需要密码，或地址误把 http:// 写成了 https://。</translation>
    </message>
    <message>
        <source>Start the proxy or remove the setting (HTTPS_PROXY, the system&apos;s settings, pip.ini, .condarc). Write its address with http://.</source>
        <translation>请开启代理，或删除代理设置（HTTPS_PROXY、系统设置、pip.ini、.condarc）。代理地址请以 http:// 开头。</translation>
    </message>
    <message>
        <source>The download stalled or was cut off</source>
        <translation>下载卡住或中断了</translation>
    </message>
    <message>
        <source>PyTorch is several gigabytes, so a slow link can look hung for a long time, or break.</source>
        <translation>PyTorch 有好几 GB，网速慢时可能长时间像卡住一样，也可能中断。</translation>
    </message>
    <message>
        <source>Try again, from a nearer mirror if you can. TorchSetup&apos;s install shows progress and goes on from where it stopped.</source>
        <translation>请重试，尽量换用较近的镜像。用 TorchSetup 安装能看到进度，还能断点续传。</translation>
    </message>
    <message>
        <source>The downloaded file is damaged</source>
        <translation>下载的文件已损坏</translation>
    </message>
    <message>
        <source>It was cut short or changed on the way, and the bad copy may still be in the cache.</source>
        <translation>文件没下载完整或在传输中被改动，损坏的文件可能还留在缓存里。</translation>
    </message>
    <message>
        <source>Download it again without the cache: add --no-cache-dir for pip, or run “conda clean --all”.</source>
        <translation>请绕过缓存重新下载：pip 加上 --no-cache-dir，conda 先运行“conda clean --all”。</translation>
    </message>
    <message>
        <source>conda cannot reach its channel</source>
        <translation>conda 连不上软件源（channel）</translation>
    </message>
    <message>
        <source>The channel&apos;s server did not answer, or its address in .condarc is out of date.</source>
        <translation>软件源的服务器没有响应，或 .condarc 里的地址已失效。</translation>
    </message>
    <message>
        <source>Set a nearby mirror or your proxy in .condarc, or install PyTorch with pip.</source>
        <translation>请在 .condarc 里设置较近的镜像或你的代理，或改用 pip 安装 PyTorch。</translation>
    </message>
    <message>
        <source>nvcc cannot be found</source>
        <translation>找不到 nvcc</translation>
    </message>
    <message>
        <source>nvcc belongs to the CUDA Toolkit. Running PyTorch does not need it; only compiling extensions does.</source>
        <translation>nvcc 是 CUDA 工具包的一部分。运行 PyTorch 不需要它，编译扩展才需要。</translation>
    </message>
    <message>
        <source>To run PyTorch, do nothing. To compile, install the Toolkit with “torchsetup install --profile full”, or put its bin folder on PATH.</source>
        <translation>只运行 PyTorch 的话无需处理。要编译，请用“torchsetup install --profile full”安装工具包，或把它的 bin 文件夹加入 PATH。</translation>
    </message>
    <message>
        <source>PyTorch finds no CUDA Toolkit to compile with</source>
        <translation>PyTorch 找不到用于编译的 CUDA 工具包</translation>
    </message>
    <message>
        <source>Building an extension needs the Toolkit and a CUDA build of PyTorch. A CPU build gives the same message.</source>
        <translation>编译扩展既需要工具包，也需要 CUDA 版的 PyTorch。装的是 CPU 版时也会这样报错。</translation>
    </message>
    <message>
        <source>Install the Toolkit that matches torch.version.cuda, and set CUDA_HOME (on Windows, CUDA_PATH) to it. “torchsetup install --profile full” does both.</source>
        <translation>请安装与 torch.version.cuda 一致的工具包，并让 CUDA_HOME（Windows 上是 CUDA_PATH）指向它。“torchsetup install --profile full”可一并完成。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit does not match PyTorch</source>
        <translation>CUDA 工具包与 PyTorch 不配套</translation>
    </message>
    <message>
        <source>Extensions must be compiled with the CUDA version that PyTorch was built with.</source>
        <translation>编译扩展所用的 CUDA 版本，必须与编译 PyTorch 时的一致。</translation>
    </message>
    <message>
        <source>Files of a package are missing</source>
        <translation>某个包的文件不全</translation>
    </message>
    <message>
        <source>An install was interrupted, or a virus scanner or a cleaning tool removed them.</source>
        <translation>安装曾被中断，或文件被杀毒软件、清理工具删掉了。</translation>
    </message>
    <message>
        <source>PyTorch fails a check</source>
        <translation>PyTorch 有一项检查未通过</translation>
    </message>
    <message>
        <source>The doctor knows no cause that fits this failure.</source>
        <translation>已知的原因都与这个故障不符。</translation>
    </message>
    <message>
        <source>Export the log and share it when you ask for help. A new environment often helps.</source>
        <translation>请导出日志，求助时一并附上。新建一个环境往往就能解决。</translation>
    </message>
    <message>
        <source>It comes with Microsoft&apos;s Visual C++ Redistributable (x64).</source>
        <translation>它由微软 Visual C++ 运行库（x64）提供。</translation>
    </message>
    <message>
        <source>torch 2.4.1 and later do not need it.</source>
        <translation>torch 2.4.1 及更高版本不需要它。</translation>
    </message>
    <message>
        <source>It comes with NVIDIA&apos;s driver. The CPU build does not need it.</source>
        <translation>它由 NVIDIA 驱动提供。CPU 版不需要它。</translation>
    </message>
    <message>
        <source>PyTorch builds with cuDNN 8 carry it.</source>
        <translation>带 cuDNN 8 的 PyTorch 自带此文件。</translation>
    </message>
    <message>
        <source>It is part of Python. Install the last release of that Python series; 3.6.0 is too old.</source>
        <translation>它是 Python 的一部分。请安装该系列 Python 的最后一版；3.6.0 太旧。</translation>
    </message>
    <message>
        <source>It comes with torch itself, or with the packages mkl and intel-openmp.</source>
        <translation>它由 torch 自带，或来自 mkl 和 intel-openmp 这两个包。</translation>
    </message>
    <message>
        <source>It is NVIDIA&apos;s NvToolsExt, which old builds take from the CUDA Toolkit and newer ones carry.</source>
        <translation>它是 NVIDIA 的 NvToolsExt。旧版 PyTorch 要从 CUDA 工具包里获取，新版则已自带。</translation>
    </message>
    <message>
        <source>It is a CUDA library, which comes with PyTorch&apos;s build or its nvidia packages.</source>
        <translation>它是 CUDA 的库文件，由 PyTorch 自带，或由配套的 nvidia 包提供。</translation>
    </message>
    <message>
        <source>It is part of torch.</source>
        <translation>它是 torch 的一部分。</translation>
    </message>
    <message>
        <source>It is part of the system&apos;s glibc. Use a newer system or an older PyTorch.</source>
        <translation>它是系统 glibc 的一部分。请升级系统，或换用旧一些的 PyTorch。</translation>
    </message>
    <message>
        <source>It comes with the system&apos;s GCC libraries (libstdc++6, libgomp1), or with conda&apos;s libstdcxx-ng.</source>
        <translation>它由系统的 GCC 库（libstdc++6、libgomp1）或 conda 的 libstdcxx-ng 提供。</translation>
    </message>
    <message>
        <source>It comes with Windows&apos; Media Feature Pack.</source>
        <translation>它由 Windows 的“媒体功能包”提供。</translation>
    </message>
    <message>
        <source>PyTorch will compute on the CPU here, so it needs none of this. The versions are examples.</source>
        <translation>本机的 PyTorch 将用 CPU 计算，不需要这些操作。图中的版本仅为示例。</translation>
    </message>
    <message>
        <source>Running PyTorch does not need this. It is for compiling CUDA code, and TorchSetup can do it for you.</source>
        <translation>运行 PyTorch 不需要这一步，编译 CUDA 代码才需要。TorchSetup 也可以替你完成。</translation>
    </message>
    <message>
        <source>Pick the version</source>
        <translation>选择版本</translation>
    </message>
    <message>
        <source>Open NVIDIA&apos;s archive and click CUDA Toolkit {cudaTitle}.</source>
        <translation>打开 NVIDIA 的历史版本页面，点击 CUDA Toolkit {cudaTitle}。</translation>
    </message>
    <message>
        <source>The newest is often the wrong one. To compile extensions, the Toolkit should have the same CUDA version as your PyTorch.</source>
        <translation>最新版往往并不合适。要编译扩展，工具包的 CUDA 版本应与 PyTorch 的一致。</translation>
    </message>
    <message>
        <source>Download it</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Choose your system, x86_64 and your system&apos;s version.</source>
        <translation>依次选择你的系统、x86_64 和系统版本。</translation>
    </message>
    <message>
        <source>Take the local installer. It holds everything, so it also works on a PC with no network.</source>
        <translation>选择本地（local）安装程序。它内容齐全，不能上网的电脑也能用。</translation>
    </message>
    <message>
        <source>Download {installer}. It is several gigabytes.</source>
        <translation>下载 {installer}，有好几 GB。</translation>
    </message>
    <message>
        <source>Choose Custom</source>
        <translation>选择“自定义”</translation>
    </message>
    <message>
        <source>NVIDIA Installer</source>
        <translation>NVIDIA 安装程序</translation>
    </message>
    <message>
        <source>Installation options</source>
        <translation>安装选项</translation>
    </message>
    <message>
        <source>Express (Recommended)</source>
        <translation>精简（推荐）</translation>
    </message>
    <message>
        <source>Custom (Advanced)</source>
        <translation>自定义（高级）</translation>
    </message>
    <message>
        <source>Run the file, accept the licence, and choose Custom. Express can replace your driver with an older one.</source>
        <translation>运行该文件，同意许可协议，选择“自定义”。选“精简”可能会把驱动换成旧版。</translation>
    </message>
    <message>
        <source>Run the file, accept the licence, and choose Custom.</source>
        <translation>运行该文件，同意许可协议，选择“自定义”。</translation>
    </message>
    <message>
        <source>Go on to the list of components.</source>
        <translation>点击“下一步”，进入组件列表。</translation>
    </message>
    <message>
        <source>The folder that it asks for at the very start is only for unpacking, and is deleted afterwards. Leave it as it is.</source>
        <translation>一开始让你选的文件夹只用于临时解压，装完就会删除，保持默认即可。</translation>
    </message>
    <message>
        <source>Tick the parts</source>
        <translation>勾选组件</translation>
    </message>
    <message>
        <source>Custom installation options</source>
        <translation>自定义安装选项</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>New Version</source>
        <translation>新版本</translation>
    </message>
    <message>
        <source>Current Version</source>
        <translation>当前版本</translation>
    </message>
    <message>
        <source>Keep CUDA ticked. Visual Studio Integration is only of use with Visual Studio.</source>
        <translation>保持勾选 CUDA。Visual Studio Integration 只有装了 Visual Studio 才用得上。</translation>
    </message>
    <message>
        <source>Untick this if you have no Visual Studio. This installer holds no driver, so yours stays as it is.</source>
        <translation>没装 Visual Studio 就取消勾选这一项。这个安装程序不带驱动，现有驱动保持不变。</translation>
    </message>
    <message>
        <source>Compare the two versions. Its driver, {bundledDriver}, is no newer than yours, {driver}, so untick Driver components.</source>
        <translation>比较两个版本：附带的驱动 {bundledDriver} 不比你的 {driver} 新，请取消勾选 Driver components。</translation>
    </message>
    <message>
        <source>Compare the two versions. Its driver, {bundledDriver}, is newer than yours, {driver}, so it may stay ticked.</source>
        <translation>比较两个版本：附带的驱动 {bundledDriver} 比你的 {driver} 新，可以保持勾选。</translation>
    </message>
    <message>
        <source>Its driver, {bundledDriver}, does not support your {product}, so untick Driver components.</source>
        <translation>附带的驱动 {bundledDriver} 不支持你的 {product}，请取消勾选 Driver components。</translation>
    </message>
    <message>
        <source>If Current Version is empty or lower, leave the driver ticked. Otherwise untick Driver components.</source>
        <translation>如果“当前版本”为空或更低，就保持勾选驱动；否则取消勾选 Driver components。</translation>
    </message>
    <message>
        <source>Go on to the end. The Toolkit&apos;s folder is {cudaRoot}</source>
        <translation>按提示完成安装。工具包的文件夹是 {cudaRoot}</translation>
    </message>
    <message>
        <source>Run the installer</source>
        <translation>运行安装程序</translation>
    </message>
    <message>
        <source>Run the command below in the folder of the download, and accept the licence.</source>
        <translation>在下载文件所在的文件夹里运行下面的命令，并同意许可协议。</translation>
    </message>
    <message>
        <source>Untick Driver with the space bar. It would clash with your distribution&apos;s own driver.</source>
        <translation>按空格键取消勾选 Driver，以免与发行版自带的驱动冲突。</translation>
    </message>
    <message>
        <source>Choose Install. The Toolkit&apos;s folder is {cudaRoot}</source>
        <translation>选择 Install。工具包的文件夹是 {cudaRoot}</translation>
    </message>
    <message>
        <source>Check it</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>{openTerminal} Run the command below; the V is a capital.</source>
        <translation>{openTerminal}运行下面的命令，注意 V 要大写。</translation>
    </message>
    <message>
        <source>It should say release {cuda}.</source>
        <translation>应当显示 release {cuda}。</translation>
    </message>
    <message>
        <source>Use a newly opened window. If nvcc is not found, or is another version, see the Environment variables step.</source>
        <translation>请在新打开的窗口里运行。如果找不到 nvcc 或版本不对，请看“环境变量”一步。</translation>
    </message>
    <message>
        <source>Open the line for cuDNN {cudnn} and CUDA {cudnnFor}. Both numbers matter.</source>
        <translation>展开 cuDNN {cudnn}、CUDA {cudnnFor} 那一行，两个版本号都要对上。</translation>
    </message>
    <message>
        <source>Download {cudnnFile}, where * stands for a build number. NVIDIA asks for a free account.</source>
        <translation>下载 {cudnnFile}，其中 * 代表构建号。需要登录 NVIDIA 账号，可免费注册。</translation>
    </message>
    <message>
        <source>Download {cudnnFile}, where * stands for a build number. This list needs no account.</source>
        <translation>下载 {cudnnFile}，其中 * 代表构建号。从这个列表下载无需账号。</translation>
    </message>
    <message>
        <source>Both numbers matter: {cudnn} is cuDNN&apos;s version, and cuda{cudaMajor} must match your Toolkit, {cuda}.</source>
        <translation>两个版本号都要对上：{cudnn} 是 cuDNN 的版本，cuda{cudaMajor} 则要与你的工具包 {cuda} 一致。</translation>
    </message>
    <message>
        <source>Copy the folders</source>
        <translation>复制文件夹</translation>
    </message>
    <message>
        <source>The unpacked archive</source>
        <translation>解压后的文件夹</translation>
    </message>
    <message>
        <source>Unpack the archive, select bin, include and lib in it, and press Ctrl+C.</source>
        <translation>解压后选中其中的 bin、include 和 lib，按 Ctrl+C。</translation>
    </message>
    <message>
        <source>Open the folder below and press Ctrl+V. Allow it when Windows asks; the files join those already there.</source>
        <translation>打开下面的文件夹，按 Ctrl+V。Windows 询问时请选择允许，新文件会与原有文件合并。</translation>
    </message>
    <message>
        <source>Make the folder below, open it and press Ctrl+V. Its bin must then go on Path, in the next step.</source>
        <translation>新建下面的文件夹，打开后按 Ctrl+V。下一步还要把其中的 bin 加入 Path。</translation>
    </message>
    <message>
        <source>Unpack the archive.</source>
        <translation>解压下载的文件。</translation>
    </message>
    <message>
        <source>Copy the headers into {cudnnRoot}</source>
        <translation>把头文件复制到 {cudnnRoot}</translation>
    </message>
    <message>
        <source>Copy the libraries too. -P keeps their links as links.</source>
        <translation>再复制库文件。-P 用来保留符号链接。</translation>
    </message>
    <message>
        <source>{openTerminal} Run the command below.</source>
        <translation>{openTerminal}运行下面的命令。</translation>
    </message>
    <message>
        <source>These are the first two numbers of cuDNN&apos;s version, {cudnn}.</source>
        <translation>这是 cuDNN 版本号 {cudnn} 的前两段数字。</translation>
    </message>
    <message>
        <source>No NVIDIA card was found, so this PC needs none of this. The pictures show an example.</source>
        <translation>没有找到 NVIDIA 显卡，本机不需要这些操作。图中仅为示例。</translation>
    </message>
    <message>
        <source>No driver version could be read on this PC, so the one in the pictures is an example.</source>
        <translation>读不出本机的驱动版本，图中的版本仅为示例。</translation>
    </message>
    <message>
        <source>Your driver, {driver}, will do as it is. The pictures show how to check it, and how to update it.</source>
        <translation>你的驱动 {driver} 已经够用。下图演示如何查看和更新驱动。</translation>
    </message>
    <message>
        <source>The pictures are drawn for this PC. The real windows may look a little different.</source>
        <translation>图示按本机情况绘制，实际窗口可能略有不同。</translation>
    </message>
    <message>
        <source>Open the panel</source>
        <translation>打开控制面板</translation>
    </message>
    <message>
        <source>View</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>NVIDIA Control Panel</source>
        <translation>NVIDIA 控制面板</translation>
    </message>
    <message>
        <source>Display settings</source>
        <translation>显示设置</translation>
    </message>
    <message>
        <source>Personalize</source>
        <translation>个性化</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Technical Support</source>
        <translation>技术支持</translation>
    </message>
    <message>
        <source>System Information</source>
        <translation>系统信息</translation>
    </message>
    <message>
        <source>About NVIDIA Control Panel</source>
        <translation>关于 NVIDIA 控制面板</translation>
    </message>
    <message>
        <source>Right-click the desktop and choose NVIDIA Control Panel. On Windows 11 it may be under “Show more options”.</source>
        <translation>在桌面上点右键，选择“NVIDIA 控制面板”。在 Windows 11 上可能要先点“显示更多选项”。</translation>
    </message>
    <message>
        <source>Open the Help menu.</source>
        <translation>打开“帮助”菜单。</translation>
    </message>
    <message>
        <source>Choose System Information.</source>
        <translation>选择“系统信息”。</translation>
    </message>
    <message>
        <source>Read the versions</source>
        <translation>查看版本</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>File Name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>File Version</source>
        <translation>文件版本</translation>
    </message>
    <message>
        <source>Product Name</source>
        <translation>产品名称</translation>
    </message>
    <message>
        <source>3D Settings</source>
        <translation>3D 设置</translation>
    </message>
    <message>
        <source>Open the Components tab. The Display tab beside it names the card, {gpu}, and the driver, {driver}.</source>
        <translation>打开“组件”选项卡。旁边的“显示”选项卡里写有显卡型号 {gpu} 和驱动版本 {driver}。</translation>
    </message>
    <message>
        <source>The NVCUDA line says which CUDA the driver was made for: {driverCuda}.</source>
        <translation>NVCUDA 这一行是驱动对应的 CUDA 版本：{driverCuda}。</translation>
    </message>
    <message>
        <source>This number belongs to the driver. It does not mean that a CUDA Toolkit is installed.</source>
        <translation>这个版本号是驱动的属性，并不表示已经装了 CUDA 工具包。</translation>
    </message>
    <message>
        <source>Find the card</source>
        <translation>查看显卡</translation>
    </message>
    <message>
        <source>The card&apos;s name is in the brackets. This works even with no driver.</source>
        <translation>方括号里就是显卡型号。没装驱动也能这样查。</translation>
    </message>
    <message>
        <source>Ask the driver</source>
        <translation>查询驱动</translation>
    </message>
    <message>
        <source>This is the driver&apos;s version, {driver}.</source>
        <translation>这是驱动的版本：{driver}。</translation>
    </message>
    <message>
        <source>This is the CUDA that the driver was made for, {driverCuda}. Programs built on an older CUDA run too.</source>
        <translation>这是驱动对应的 CUDA 版本：{driverCuda}。用更旧的 CUDA 编译的程序也能运行。</translation>
    </message>
    <message>
        <source>Find the driver</source>
        <translation>查找驱动</translation>
    </message>
    <message>
        <source>NVIDIA Drivers</source>
        <translation>NVIDIA 驱动程序</translation>
    </message>
    <message>
        <source>Manual Driver Search</source>
        <translation>手动搜索驱动程序</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>产品</translation>
    </message>
    <message>
        <source>Operating System</source>
        <translation>操作系统</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>NVIDIA Graphics Driver</source>
        <translation>NVIDIA 图形驱动程序</translation>
    </message>
    <message>
        <source>Choose your card, {product}, and your system. A laptop&apos;s card is in the series marked Notebooks.</source>
        <translation>选择你的显卡 {product} 和操作系统。笔记本的显卡在标有 Notebooks 的系列里。</translation>
    </message>
    <message>
        <source>Start the search.</source>
        <translation>点击“查找”。</translation>
    </message>
    <message>
        <source>Take a driver of the R{lastBranch} series. Later series do not support this card here.</source>
        <translation>选择 R{lastBranch} 系列的驱动。在本系统上，之后的系列不支持这块显卡。</translation>
    </message>
    <message>
        <source>Take the newest. It must be {leastDriver} or later.</source>
        <translation>选择最新的驱动，版本不能低于 {leastDriver}。</translation>
    </message>
    <message>
        <source>On Linux, only note the version here, and install your distribution&apos;s own package of it.</source>
        <translation>在 Linux 上，只需记下这里的版本号，再安装发行版自带的对应软件包。</translation>
    </message>
    <message>
        <source>Install the driver</source>
        <translation>安装驱动</translation>
    </message>
    <message>
        <source>Run the downloaded file, allow it to make changes, accept the licence, and keep Express.</source>
        <translation>运行下载的文件，允许它进行更改，同意许可协议，保持选中“精简”。</translation>
    </message>
    <message>
        <source>Go on to the end. The screen may go black for a moment. Then restart the PC.</source>
        <translation>按提示完成安装，其间可能会短暂黑屏。装好后重启电脑。</translation>
    </message>
    <message>
        <source>Afterwards, open TorchSetup and press Check again.</source>
        <translation>之后打开 TorchSetup，点击“重新检测”。</translation>
    </message>
    <message>
        <source>Software &amp; Updates</source>
        <translation>软件和更新</translation>
    </message>
    <message>
        <source>Other Software</source>
        <translation>其它软件</translation>
    </message>
    <message>
        <source>Updates</source>
        <translation>更新</translation>
    </message>
    <message>
        <source>Additional Drivers</source>
        <translation>附加驱动</translation>
    </message>
    <message>
        <source>Apply Changes</source>
        <translation>应用更改</translation>
    </message>
    <message>
        <source>Open Software &amp; Updates, and its Additional Drivers tab.</source>
        <translation>打开“软件和更新”，切换到“附加驱动”选项卡。</translation>
    </message>
    <message>
        <source>Choose NVIDIA&apos;s driver: {wantedDriver}. For an RTX 50 card, take one that ends in “open”.</source>
        <translation>选择 NVIDIA 驱动：{wantedDriver}。RTX 50 系列请选以“open”结尾的。</translation>
    </message>
    <message>
        <source>Apply the change, then restart the PC.</source>
        <translation>点击“应用更改”，然后重启电脑。</translation>
    </message>
    <message>
        <source>See which version Debian offers; you need {wantedDriver}. If there is none, add contrib, non-free and non-free-firmware to apt&apos;s sources.</source>
        <translation>查看 Debian 提供的版本，你需要的是 {wantedDriver}。如果查不到，请在 apt 软件源中添加 contrib、non-free 和 non-free-firmware。</translation>
    </message>
    <message>
        <source>If it fits, install it and restart the PC. If it is too old, use NVIDIA&apos;s own apt repository.</source>
        <translation>版本合适就安装，然后重启电脑。如果太旧，请改用 NVIDIA 官方的 apt 软件源。</translation>
    </message>
    <message>
        <source>This PC&apos;s Python {pythonRelease} fits, and TorchSetup does the rest for you. This is how to do it by hand.</source>
        <translation>本机的 Python {pythonRelease} 可以用，其余的 TorchSetup 会替你完成。以下是手动操作的方法。</translation>
    </message>
    <message>
        <source>You need not do this yourself: the Install page lists what TorchSetup does. This is the way by hand.</source>
        <translation>这一步不必自己动手，“安装”页列出了 TorchSetup 会做的事。以下是手动操作的方法。</translation>
    </message>
    <message>
        <source>Find Python {pythonInstaller} in the list; Ctrl+F helps. The very newest Python often has no PyTorch yet.</source>
        <translation>在列表里找到 Python {pythonInstaller}，可按 Ctrl+F 搜索。最新的 Python 往往还没有对应的 PyTorch。</translation>
    </message>
    <message>
        <source>Take the 64-bit installer, python-{pythonInstaller}-amd64.exe. There is no PyTorch for 32-bit Python.</source>
        <translation>下载 64 位安装程序 python-{pythonInstaller}-amd64.exe。PyTorch 不支持 32 位 Python。</translation>
    </message>
    <message>
        <source>First tick the box that adds Python to PATH. It is easy to miss.</source>
        <translation>先勾选把 Python 加入 PATH 的复选框，这一项很容易漏掉。</translation>
    </message>
    <message>
        <source>Then click Install Now.</source>
        <translation>再点击 Install Now。</translation>
    </message>
    <message>
        <source>If typing python opens the Microsoft Store afterwards, the box was not ticked. Type py instead.</source>
        <translation>如果之后输入 python 却打开了 Microsoft Store，说明漏勾了这一项，改输 py 即可。</translation>
    </message>
    <message>
        <source>Get Python</source>
        <translation>安装 Python</translation>
    </message>
    <message>
        <source>Install Python {python} with its venv module. This is the command on Debian and Ubuntu, where they offer that version.</source>
        <translation>安装 Python {python} 及其 venv 模块。这条命令适用于 Debian 和 Ubuntu，前提是软件源里有该版本。</translation>
    </message>
    <message>
        <source>Check that it answers with {python}. Never replace the system&apos;s own python3.</source>
        <translation>确认显示的版本是 {python}。切勿替换系统自带的 python3。</translation>
    </message>
    <message>
        <source>The environment</source>
        <translation>准备环境</translation>
    </message>
    <message>
        <source>{openTerminal} Make an environment: a folder with its own Python {python} and its own packages.</source>
        <translation>{openTerminal}创建环境：它是一个文件夹，有自己独立的 Python {python} 和软件包。</translation>
    </message>
    <message>
        <source>{openTerminal} You chose an environment that is there already, with Python {python}.</source>
        <translation>{openTerminal}你选的是已有的环境，使用 Python {python}。</translation>
    </message>
    <message>
        <source>Activate it. Do this again in every new window.</source>
        <translation>激活环境。每次打开新窗口都要重新激活。</translation>
    </message>
    <message>
        <source>Its name before the prompt shows that python and pip now mean this environment&apos;s.</source>
        <translation>提示符前出现环境名，说明现在的 python 和 pip 都是这个环境里的。</translation>
    </message>
    <message>
        <source>Pick the build</source>
        <translation>选择版本</translation>
    </message>
    <message>
        <source>On PyTorch&apos;s site, choose your system, Pip and Python.</source>
        <translation>在 PyTorch 官网上依次选择你的系统、Pip 和 Python。</translation>
    </message>
    <message>
        <source>Choose CUDA {torchCuda}. The site does not know your card or driver, and its default may not run on them.</source>
        <translation>选择 CUDA {torchCuda}。网站不知道你的显卡和驱动，默认选项未必能用。</translation>
    </message>
    <message>
        <source>Choose CPU.</source>
        <translation>选择 CPU。</translation>
    </message>
    <message>
        <source>This page only has the newest release. If that is not {torch}, look under Previous PyTorch Versions.</source>
        <translation>本页只有最新版。如果它不是 {torch}，请到 Previous PyTorch Versions 里找。</translation>
    </message>
    <message>
        <source>Install it</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Activate the environment, then run the second command below. It names the exact build for this PC.</source>
        <translation>先激活环境，再运行下面第二条命令，它指定了适合本机的确切版本。</translation>
    </message>
    <message>
        <source>The download is large. It can seem to hang for many minutes; leave the window open.</source>
        <translation>下载量很大，可能很长时间都像卡住一样，请不要关闭窗口。</translation>
    </message>
    <message>
        <source>The last line must name {torch}{localTag}.</source>
        <translation>最后一行里必须有 {torch}{localTag}。</translation>
    </message>
    <message>
        <source>Read a file&apos;s name</source>
        <translation>看懂文件名</translation>
    </message>
    <message>
        <source>PyTorch&apos;s version</source>
        <translation>PyTorch 版本</translation>
    </message>
    <message>
        <source>built on CUDA {torchCuda}</source>
        <translation>基于 CUDA {torchCuda}</translation>
    </message>
    <message>
        <source>for the CPU only</source>
        <translation>仅限 CPU</translation>
    </message>
    <message>
        <source>no build tag</source>
        <translation>无类型标记</translation>
    </message>
    <message>
        <source>for Python {python}</source>
        <translation>适用于 Python {python}</translation>
    </message>
    <message>
        <source>64-bit Windows</source>
        <translation>64 位 Windows</translation>
    </message>
    <message>
        <source>64-bit Linux</source>
        <translation>64 位 Linux</translation>
    </message>
    <message>
        <source>A package file is called a wheel. Its name starts with the release, which torchvision must match.</source>
        <translation>包的安装文件叫作 wheel。文件名里首先是版本号，torchvision 必须与它配套。</translation>
    </message>
    <message>
        <source>The build: “cu” and a CUDA version can use a GPU, and “cpu” never does.</source>
        <translation>类型：“cu”加 CUDA 版本号表示能用 GPU，“cpu”则不能。</translation>
    </message>
    <message>
        <source>This file does not name its build. Others have a tag such as +cu126 or +cpu here.</source>
        <translation>这个文件没有标明类型。其他文件在这里会有 +cu126 或 +cpu 之类的标记。</translation>
    </message>
    <message>
        <source>The Python that it fits, and no other.</source>
        <translation>适用的 Python 版本，其他版本都不行。</translation>
    </message>
    <message>
        <source>The system that it fits. If this or the Python is wrong, pip says “not a supported wheel”.</source>
        <translation>适用的系统。系统或 Python 不对时，pip 会提示“not a supported wheel”。</translation>
    </message>
    <message>
        <source>Command Prompt</source>
        <translation>命令提示符</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>终端</translation>
    </message>
    <message>
        <source>Press Win+R, type cmd and press Enter.</source>
        <translation>按 Win+R，输入 cmd 并按回车。</translation>
    </message>
    <message>
        <source>Open a terminal.</source>
        <translation>打开终端。</translation>
    </message>
    <message>
        <source>https://www.nvidia.com/drivers</source>
        <translation>https://www.nvidia.cn/drivers</translation>
    </message>
    <message>
        <source>R{lastBranch} series</source>
        <translation>R{lastBranch} 系列</translation>
    </message>
    <message>
        <source>{leastDriver} or later</source>
        <translation>{leastDriver} 或更高版本</translation>
    </message>
    <message>
        <source>Open the settings</source>
        <translation>打开设置</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>System Properties</source>
        <translation>系统属性</translation>
    </message>
    <message>
        <source>Computer Name</source>
        <translation>计算机名</translation>
    </message>
    <message>
        <source>Hardware</source>
        <translation>硬件</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Environment Variables...</source>
        <translation>环境变量...</translation>
    </message>
    <message>
        <source>Press Win+R, type sysdm.cpl and press Enter.</source>
        <translation>按 Win+R，输入 sysdm.cpl 并按回车。</translation>
    </message>
    <message>
        <source>Open the Advanced tab.</source>
        <translation>打开“高级”选项卡。</translation>
    </message>
    <message>
        <source>Click Environment Variables.</source>
        <translation>点击“环境变量”。</translation>
    </message>
    <message>
        <source>Check CUDA_PATH</source>
        <translation>检查 CUDA_PATH</translation>
    </message>
    <message>
        <source>Environment Variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>System variables</source>
        <translation>系统变量</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>New...</source>
        <translation>新建...</translation>
    </message>
    <message>
        <source>Edit...</source>
        <translation>编辑...</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s installer sets CUDA_PATH and the one under it. If they are missing, add them with New; both hold the folder below.</source>
        <translation>NVIDIA 安装程序会设置 CUDA_PATH 和它下面那个变量。如果没有，请点击“新建”添加，两者的值都是下面的文件夹。</translation>
    </message>
    <message>
        <source>Select Path.</source>
        <translation>选中 Path。</translation>
    </message>
    <message>
        <source>Click Edit.</source>
        <translation>点击“编辑”。</translation>
    </message>
    <message>
        <source>Without administrator rights, use the user variables in the upper half of the window.</source>
        <translation>没有管理员权限时，请改用窗口上半部分的用户变量。</translation>
    </message>
    <message>
        <source>Add to Path</source>
        <translation>添加到 Path</translation>
    </message>
    <message>
        <source>Edit environment variable</source>
        <translation>编辑环境变量</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Click New for each folder below that the list lacks, and paste it. Delete nothing that is there.</source>
        <translation>下面的文件夹中，列表里缺哪个，就点击“新建”把它粘贴进去。不要删除原有的条目。</translation>
    </message>
    <message>
        <source>With several Toolkits, the one that is highest in the list is used.</source>
        <translation>装有多个工具包时，排在最上面的生效。</translation>
    </message>
    <message>
        <source>Click OK in all three windows.</source>
        <translation>在三个窗口里依次点击“确定”。</translation>
    </message>
    <message>
        <source>Set the variables</source>
        <translation>设置环境变量</translation>
    </message>
    <message>
        <source>Open ~/.bashrc in a text editor, and add the first line below at its end. It says where the Toolkit is.</source>
        <translation>用文本编辑器打开 ~/.bashrc，在末尾加上下面第一行，它指明工具包的位置。</translation>
    </message>
    <message>
        <source>Add the second line, which lets the shell find nvcc, and save the file.</source>
        <translation>再加上第二行，让 shell 能找到 nvcc，然后保存。</translation>
    </message>
    <message>
        <source>Set LD_LIBRARY_PATH only for a program that needs it: it can make PyTorch load the wrong libraries.</source>
        <translation>只为确实需要的程序设置 LD_LIBRARY_PATH，它可能让 PyTorch 加载错误的库。</translation>
    </message>
    <message>
        <source>The first line should be in the folder of CUDA {cuda}.</source>
        <translation>第一行的路径应位于 CUDA {cuda} 的文件夹里。</translation>
    </message>
    <message>
        <source>Programs that were already open keep the old values. Close and reopen them, PyCharm and VS Code too.</source>
        <translation>已打开的程序仍在用旧值，请关闭后重新打开，PyCharm 和 VS Code 也一样。</translation>
    </message>
    <message>
        <source>TorchSetup runs stricter checks by itself after the install. This is how to check by hand.</source>
        <translation>安装完成后，TorchSetup 会自动做更严格的验证。以下是手动检查的方法。</translation>
    </message>
    <message>
        <source>Compute in Python</source>
        <translation>在 Python 里计算</translation>
    </message>
    <message>
        <source>Activate the environment and type python first. “import torch” only works after the &gt;&gt;&gt; prompt.</source>
        <translation>先激活环境，再输入 python。出现 &gt;&gt;&gt; 提示符后才能输入“import torch”。</translation>
    </message>
    <message>
        <source>True means that PyTorch sees your {product}. It does not yet prove that it can use it.</source>
        <translation>True 表示 PyTorch 看得到你的 {product}，但还不能证明真的能用。</translation>
    </message>
    <message>
        <source>False is right on this PC, since PyTorch computes on the CPU here.</source>
        <translation>本机的 PyTorch 用 CPU 计算，显示 False 是正常的。</translation>
    </message>
    <message>
        <source>A real result is the proof. The second command below does all this in one line.</source>
        <translation>算出结果才算数。下面第二条命令用一行就能完成以上全部检查。</translation>
    </message>
    <message>
        <source>Test the Toolkit</source>
        <translation>测试工具包</translation>
    </message>
    <message>
        <source>Only if you installed the CUDA Toolkit: run the two commands below in a terminal. A double-click closes too fast to read.</source>
        <translation>装了 CUDA 工具包才需要测试：在终端里运行下面两条命令。直接双击的话，窗口会一闪而过。</translation>
    </message>
    <message>
        <source>deviceQuery names your card.</source>
        <translation>deviceQuery 会显示你的显卡型号。</translation>
    </message>
    <message>
        <source>Both must end in Result = PASS.</source>
        <translation>两条命令最后都必须显示 Result = PASS。</translation>
    </message>
    <message>
        <source>The files hold no conda package of Python %1.</source>
        <translation>这些文件里没有 Python %1 的 conda 包。</translation>
    </message>
    <message>
        <source>Name a conda environment that has this Python with --env, or add that package and those that it needs.</source>
        <translation>请用 --env 指定一个已装有这个 Python 的 conda 环境，或把该包及其依赖一并放进来。</translation>
    </message>
    <message>
        <source>The conda packages in %1 do not fit this PC, its Python, or each other.</source>
        <translation>%1 里的 conda 包与本机或本机的 Python 不匹配，或者彼此不配套。</translation>
    </message>
    <message>
        <source>Download them again for this PC, or add --packages torch to do without torchvision.</source>
        <translation>请重新下载适合本机的包；不需要 torchvision 的话，可以加上 --packages torch。</translation>
    </message>
    <message>
        <source>Many USB sticks are FAT32, which holds no file over 4 GB. The largest here is %1, so it fits.</source>
        <translation>很多 U 盘是 FAT32 格式，存不下超过 4 GB 的文件。这里最大的文件是 %1，可以放下。</translation>
    </message>
    <message>
        <source>%1 does not fit this PC&apos;s Python, or the torchvision beside it is not the matching one, %2.</source>
        <translation>%1 与本机的 Python 不匹配，或者旁边的 torchvision 不配套（应为 %2）。</translation>
    </message>
    <message>
        <source>conda makes a new environment with Python %1. Your conda settings stay as they are.</source>
        <translation>将用 conda 新建一个 Python %1 环境，不会改动你的 conda 设置。</translation>
    </message>
    <message>
        <source>This build needs Python %1. Choose a conda environment (--manager conda), which brings it, or install its 64-bit version from python.org and check again.</source>
        <translation>这个版本需要 Python %1。请改选 conda 环境（--manager conda），它会自动装好；或者从 python.org 安装 64 位版本后重新检测。</translation>
    </message>
    <message>
        <source>It comes as conda packages from %1, pinned to this build.</source>
        <translation>将从 %1 安装 conda 包，并锁定为这个版本。</translation>
    </message>
    <message>
        <source>The conda channel %1 has no build that suits this machine, such as %2.</source>
        <translation>conda 频道 %1 里没有适合本机的版本（例如 %2）。</translation>
    </message>
    <message>
        <source>Install PyTorch as wheels, which come in more builds: leave out --conda-channel.</source>
        <translation>wheel 的版本更全，建议去掉 --conda-channel，改用 wheel 安装。</translation>
    </message>
    <message>
        <source>The conda channel %1 ended with PyTorch %2.</source>
        <translation>conda 频道 %1 只更新到 PyTorch %2。</translation>
    </message>
    <message>
        <source>Install PyTorch, and verify it.</source>
        <translation>安装 PyTorch 并验证。</translation>
    </message>
    <message>
        <source>merge (into the Toolkit&apos;s folders) or subfolder</source>
        <translation>merge（合并到工具包的文件夹）或 subfolder（放进子文件夹）</translation>
    </message>
    <message>
        <source>the conda environment&apos;s name, in place of --env</source>
        <translation>conda 环境的名称，用来代替 --env</translation>
    </message>
    <message>
        <source>install conda packages from conda-forge or pytorch, not wheels</source>
        <translation>从 conda-forge 或 pytorch 频道安装 conda 包，而不用 wheel</translation>
    </message>
    <message>
        <source>a mirror of conda&apos;s channels</source>
        <translation>conda 频道的镜像地址</translation>
    </message>
    <message>
        <source>Give a name of its own, without spaces or slashes, or give a folder with --env alone.</source>
        <translation>请另起一个不含空格和斜杠的名称，或者只用 --env 指定文件夹。</translation>
    </message>
    <message>
        <source>--name and --conda-channel need --manager conda.</source>
        <translation>--name 和 --conda-channel 只能与 --manager conda 一起使用。</translation>
    </message>
    <message>
        <source>These conda packages are needed too: %1</source>
        <translation>还缺少这些 conda 包：%1</translation>
    </message>
    <message>
        <source>conda could not list the builds.</source>
        <translation>conda 没能列出可用的版本。</translation>
    </message>
    <message>
        <source>This PC has no conda, and micromamba could not be fetched.</source>
        <translation>本机没有 conda，micromamba 也没能下载。</translation>
    </message>
    <message>
        <source>Install Miniforge or micromamba, choose another mirror, or use a venv.</source>
        <translation>请安装 Miniforge 或 micromamba，换一个镜像，或者改用 venv。</translation>
    </message>
    <message>
        <source>The conda channel could not be reached.</source>
        <translation>连不上 conda 频道。</translation>
    </message>
    <message>
        <source>The channel lacks a package, or the versions conflict.</source>
        <translation>频道里缺少某个包，或者版本有冲突。</translation>
    </message>
    <message>
        <source>The details name the package. Try other versions, or a new environment.</source>
        <translation>具体是哪个包请看详情。可以换个版本，或新建一个环境再试。</translation>
    </message>
    <message>
        <source>conda is working out which packages are needed</source>
        <translation>conda 正在分析需要哪些包</translation>
    </message>
    <message>
        <source>conda could not work out the packages.</source>
        <translation>conda 没能确定要安装哪些包。</translation>
    </message>
    <message>
        <source>%1 holds an environment that is not conda&apos;s.</source>
        <translation>%1 里已有一个环境，但不是 conda 环境。</translation>
    </message>
    <message>
        <source>Choose another folder, or install into it without conda.</source>
        <translation>请另选一个文件夹，或者不用 conda，直接装进这个环境。</translation>
    </message>
    <message>
        <source>TorchSetup cannot download CUDA Toolkit %1 in this way. Install it from %2, then check again.</source>
        <translation>TorchSetup 无法用这种方式下载 CUDA 工具包 %1。请从 %2 下载安装，然后重新检测。</translation>
    </message>
    <message>
        <source>This PC has no conda, so micromamba, a small program that does the same, is fetched.</source>
        <translation>本机没有 conda，将下载功能相同的小工具 micromamba。</translation>
    </message>
    <message>
        <source>Install PyTorch as conda packages, not as wheels</source>
        <translation>用 conda 包安装 PyTorch，而不用 wheel</translation>
    </message>
    <message>
        <source>The pytorch channel (up to 2.5.1)</source>
        <translation>pytorch 频道（最高 2.5.1）</translation>
    </message>
    <message>
        <source>A venv (Python&apos;s own kind)</source>
        <translation>venv（Python 自带）</translation>
    </message>
    <message>
        <source>A conda environment</source>
        <translation>conda 环境</translation>
    </message>
    <message>
        <source>&lt; Back</source>
        <translation>&lt; 后退</translation>
    </message>
    <message>
        <source>If the desktop&apos;s menu has no such entry, look in the Start menu, or use nvidia-smi, two pictures on.</source>
        <translation>如果桌面右键菜单里没有这一项，可以到开始菜单里找，或者用 nvidia-smi（见后面第二张图）。</translation>
    </message>
    <message>
        <source>Name the environment&apos;s own folder, or none to have the doctor look for all of them.</source>
        <translation>请指定环境本身所在的文件夹；也可以不指定，让诊断工具查找所有环境。</translation>
    </message>
    <message>
        <source>PyTorch cannot load until the file named here is in place and fits. An interrupted install or a virus scanner often leaves such a gap.</source>
        <translation>这里列出的文件必须存在且版本合适，PyTorch 才能加载。安装中断或被杀毒软件误删，都常造成这种情况。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s newest driver (%1 or later) will be installed.</source>
        <translation>将安装 NVIDIA 的最新驱动（%1 或更新）。</translation>
    </message>
    <message>
        <source>A driver of the R%1 series will be installed, the last that supports this card.</source>
        <translation>将安装 R%1 系列的驱动，这是支持这块显卡的最后一个系列。</translation>
    </message>
    <message>
        <source>The screen may flicker, and a restart may be needed.</source>
        <translation>屏幕可能会闪烁，装完可能需要重启。</translation>
    </message>
    <message>
        <source>%1 is the newest available build for this system.</source>
        <translation>%1 是本系统能获取到的最新版本。</translation>
    </message>
    <message>
        <source>%1 is the newest available build that has kernels for %2 and runs on the driver.</source>
        <translation>%1 是既支持 %2、又能配合驱动运行的最新可用版本。</translation>
    </message>
    <message>
        <source>official</source>
        <translation>官方源</translation>
    </message>
    <message>
        <source>%1 %2/s</source>
        <translation>%1 %2/s</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>The repair worked.</source>
        <translation>修复成功。</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>改用 %1</translation>
    </message>
    <message>
        <source>Undo these changes? What you have changed since is left alone.</source>
        <translation>要撤销以下更改吗？你后来自己改动的内容不受影响。</translation>
    </message>
    <message>
        <source>micromamba needs Microsoft&apos;s Visual C++ runtime %1 or later.</source>
        <translation>micromamba 需要微软 Visual C++ 运行库 %1 或更高版本。</translation>
    </message>
    <message>
        <source>micromamba does not start on this PC.</source>
        <translation>micromamba 无法在本机启动。</translation>
    </message>
    <message>
        <source>Install Miniforge, or use a venv.</source>
        <translation>请安装 Miniforge，或改用 venv。</translation>
    </message>
    <message>
        <source>Install it from %1 and try again, or use a venv.</source>
        <translation>请从 %1 下载安装后重试，或改用 venv。</translation>
    </message>
    <message>
        <source>conda needs the folder %1, which cannot be made or is someone else&apos;s.</source>
        <translation>conda 需要用到文件夹 %1，但它无法创建，或属于其他用户。</translation>
    </message>
    <message>
        <source>Move the download cache to a folder whose path has only English letters, or use a venv.</source>
        <translation>请把下载缓存移到纯英文路径下，或改用 venv。</translation>
    </message>
    <message>
        <source>The bundle does not hold the file&apos;s other packages: %1.</source>
        <translation>离线包不包含该文件中的其他包：%1。</translation>
    </message>
    <message>
        <source>A card&apos;s name is longer than the limit of %1 characters.</source>
        <translation>显卡名称超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>The catalog&apos;s “%1” section is past the limit of %2 rows.</source>
        <translation>版本目录的“%1”部分超过了 %2 行的上限。</translation>
    </message>
    <message>
        <source>%1 is not valid JSON near line %2.</source>
        <translation>%1 在第 %2 行附近不是有效的 JSON。</translation>
    </message>
    <message>
        <source>The catalog&apos;s “%1” section has no row that TorchSetup understands.</source>
        <translation>版本目录的“%1”部分没有 TorchSetup 能识别的行。</translation>
    </message>
    <message>
        <source>delete the backups that undo keeps; earlier runs can then not be undone</source>
        <translation>删除为撤销而保留的备份；此前的运行将无法再撤销</translation>
    </message>
    <message>
        <source>Delete the last run&apos;s backups, and leave its changes as they are?</source>
        <translation>要删除上一次运行的备份，并保留它所做的更改吗？</translation>
    </message>
    <message>
        <source>The last run is dropped from the history.</source>
        <translation>已从历史记录中移除上一次运行。</translation>
    </message>
    <message>
        <source>take the last run that changed this environment</source>
        <translation>针对最近一次更改了此环境的运行</translation>
    </message>
    <message>
        <source>drop the run and its backups from the history, and change nothing else</source>
        <translation>从历史记录中移除该次运行及其备份，不做其他更改</translation>
    </message>
    <message>
        <source>These may have come from elsewhere, so their programs were not run: %1. To examine one, name its folder.</source>
        <translation>以下环境可能来自别处，因此没有运行其中的程序：%1。如需检查，请指定它的文件夹。</translation>
    </message>
    <message>
        <source>The changes could not all be taken back.</source>
        <translation>未能撤回全部更改。</translation>
    </message>
    <message>
        <source>The backups are kept, and the next install or undo here goes on with it.</source>
        <translation>备份仍然保留，下次在此处安装或撤销时会继续撤回。</translation>
    </message>
    <message>
        <source>The backups that undo keeps take %1.</source>
        <translation>为撤销而保留的备份占用 %1。</translation>
    </message>
    <message>
        <source>An earlier run in this folder was interrupted. Its changes are taken back first.</source>
        <translation>此文件夹中先前的一次运行被中断了，将先撤回它所做的更改。</translation>
    </message>
    <message>
        <source>%1 exists already, and is not a TorchSetup log.</source>
        <translation>%1 已存在，且不是 TorchSetup 的日志。</translation>
    </message>
    <message>
        <source>Choose another name with --out.</source>
        <translation>请用 --out 另选一个文件名。</translation>
    </message>
    <message>
        <source>Choose a path without the characters %1, which a shell would act on.</source>
        <translation>请选择不含 %1 这些字符的路径，命令行会把它们当作指令。</translation>
    </message>
    <message>
        <source>%1 is a link to a folder that does not exist.</source>
        <translation>%1 是一个链接，它指向的文件夹不存在。</translation>
    </message>
    <message>
        <source>%1 sent a page with more than the limit of %2 links.</source>
        <translation>%1 返回的页面中，链接数超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>%1 sent a login page, or another web page, in place of what was asked for.</source>
        <translation>%1 返回的是登录页或其他网页，而不是所请求的内容。</translation>
    </message>
    <message>
        <source>%1 wants a user name and password (HTTP 401).</source>
        <translation>%1 需要用户名和密码（HTTP 401）。</translation>
    </message>
    <message>
        <source>Put them in its address, as https://name:password@host/. TorchSetup never stores them.</source>
        <translation>请把它们写在地址中，形如 https://name:password@host/。TorchSetup 从不保存它们。</translation>
    </message>
    <message>
        <source>%1 sent a page that is damaged or over the limit of 32 MiB.</source>
        <translation>%1 返回的页面已损坏，或超过了 32 MiB 的上限。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 dots.</source>
        <translation>%1 中的点号超过了 %2 个的上限。</translation>
    </message>
    <message>
        <source>pip&apos;s setting %1 has more than the limit of %2 entries.</source>
        <translation>pip 的设置项 %1 超过了 %2 条的上限。</translation>
    </message>
    <message>
        <source>Shorten it. “pip config debug” shows where it is set.</source>
        <translation>请删减一些。“pip config debug”可以显示它设置在哪里。</translation>
    </message>
    <message>
        <source>The backup of %1 is missing.</source>
        <translation>%1 的备份已丢失。</translation>
    </message>
    <message>
        <source>%1 has since been deleted, made anew, or changed by another copy of TorchSetup.</source>
        <translation>%1 此后已被删除、重建，或被另一份 TorchSetup 更改过。</translation>
    </message>
    <message>
        <source>%1 has since been installed in %2.</source>
        <translation>此后 %2 中又安装了 %1。</translation>
    </message>
    <message>
        <source>Nothing of this run is left in %1, so nothing there is touched.</source>
        <translation>%1 中已没有这次运行留下的内容，因此不会改动那里。</translation>
    </message>
    <message>
        <source>The environment %1 is deleted, with its Python and all its packages.</source>
        <translation>将删除环境 %1，包括它的 Python 和所有包。</translation>
    </message>
    <message>
        <source>These packages are deleted: %1.</source>
        <translation>将删除这些包：%1。</translation>
    </message>
    <message>
        <source>These are put back: %1.</source>
        <translation>将恢复这些包：%1。</translation>
    </message>
    <message>
        <source>%1 holds files that TorchSetup did not put there, so it stays, with its Python.</source>
        <translation>%1 中有并非 TorchSetup 放入的文件，因此连同它的 Python 一起保留。</translation>
    </message>
    <message>
        <source>Files deleted: %1. Files put back: %2.</source>
        <translation>删除 %1 个文件，恢复 %2 个文件。</translation>
    </message>
    <message>
        <source>The line that was added to %1 is deleted.</source>
        <translation>将删除添加到 %1 的那一行。</translation>
    </message>
    <message>
        <source>So the run cannot be undone, and nothing was changed.</source>
        <translation>因此无法撤销这次运行，未做任何更改。</translation>
    </message>
    <message>
        <source>Its backups are kept in %1. “torchsetup undo --forget” drops them and this run, so that the runs before it can be undone.</source>
        <translation>它的备份保留在 %1。“torchsetup undo --forget”会移除这些备份和这次运行的记录，之后便可撤销更早的运行。</translation>
    </message>
    <message>
        <source>So the run that was interrupted here cannot be taken back.</source>
        <translation>因此无法撤回在此处被中断的那次运行。</translation>
    </message>
    <message>
        <source>“%1” in the machine file is “%2”, which TorchSetup does not understand.</source>
        <translation>机器描述文件中的“%1”是“%2”，TorchSetup 无法识别。</translation>
    </message>
    <message>
        <source>“%1” in the machine file is longer than the limit of %2 characters.</source>
        <translation>机器描述文件中的“%1”超过了 %2 个字符的上限。</translation>
    </message>
    <message>
        <source>A list in the machine file is longer than the limit of %1 entries.</source>
        <translation>机器描述文件中有一个列表超过了 %1 项的上限。</translation>
    </message>
    <message>
        <source>A card in the machine file has no name, compute capability or four-digit “pciId”.</source>
        <translation>机器描述文件中有一块显卡既没有名称，也没有计算能力或四位的“pciId”。</translation>
    </message>
    <message>
        <source>A version is longer than the limit of %1 characters.</source>
        <translation>版本号超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>TorchSetup does not choose %1 builds, so the environment keeps that kind. To replace it, choose a variant (--variant).</source>
        <translation>TorchSetup 不负责挑选 %1 版本，因此环境保留这种版本。如需替换，请指定类型（--variant）。</translation>
    </message>
    <message>
        <source>%1: “%2” is not one requirement.</source>
        <translation>%1：“%2”不是单独的一条依赖。</translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 引用了它自己。</translation>
    </message>
    <message>
        <source>Remove the -r or -c line that leads back to it.</source>
        <translation>请删去又引用回它的那一行 -r 或 -c。</translation>
    </message>
    <message>
        <source>%1 is past the limit of %2 files or %3 requirements.</source>
        <translation>%1 超过了 %2 个文件或 %3 条依赖的上限。</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 第 %2 行</translation>
    </message>
    <message>
        <source>TorchSetup cannot evaluate the marker “%1”.</source>
        <translation>TorchSetup 无法判断环境标记“%1”。</translation>
    </message>
    <message>
        <source>The markers are longer than the limit of %1 characters.</source>
        <translation>环境标记超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>%1 asks for none of torch, torchvision and torchaudio on this system and Python.</source>
        <translation>在此系统和 Python 下，%1 没有要求 torch、torchvision 或 torchaudio 中的任何一个。</translation>
    </message>
    <message>
        <source>Download it again from its maker, and give the file as it comes.</source>
        <translation>请从发布方重新下载，并直接使用原文件。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MiB.</source>
        <translation>%1 超过了 %2 MiB 的上限。</translation>
    </message>
    <message>
        <source>It is not an ordinary file.</source>
        <translation>它不是普通文件。</translation>
    </message>
    <message>
        <source>%1 is left as it is: it is damaged, over 4 MiB, another program&apos;s or a newer TorchSetup&apos;s.</source>
        <translation>未改动 %1：它已损坏、超过 4 MiB，或属于其他程序或更新版本的 TorchSetup。</translation>
    </message>
    <message>
        <source>Use the newer TorchSetup, move the file away, or point TORCHSETUP_HOME at another folder.</source>
        <translation>请使用更新版本的 TorchSetup、移走该文件，或把 TORCHSETUP_HOME 指向其他文件夹。</translation>
    </message>
    <message>
        <source>TorchSetup is free software under the MIT licence. It uses Qt %1 (LGPL 3) and the other works whose notices follow. You may relink it against another Qt: docs/releasing.md in its source says how.</source>
        <translation>TorchSetup 是以 MIT 许可证发布的自由软件。它使用了 Qt %1（LGPL 3）以及其他作品，相关声明见下文。你可以用其他版本的 Qt 重新链接本程序，方法见源码中的 docs/releasing.md。</translation>
    </message>
    <message>
        <source>conda is left to download the packages itself.</source>
        <translation>这些包改由 conda 自行下载。</translation>
    </message>
    <message>
        <source>It is a build for %1.</source>
        <translation>这是面向 %1 的版本。</translation>
    </message>
    <message>
        <source>An install was interrupted here, so the packages may be mixed.</source>
        <translation>此处的一次安装被中断了，新旧包可能混在一起。</translation>
    </message>
    <message>
        <source>Nothing in the environment was changed. Read the new plan, then try again.</source>
        <translation>环境未做任何更改。请查看新的方案后重试。</translation>
    </message>
    <message>
        <source>Delete the backups? Earlier runs can then not be undone.</source>
        <translation>要删除备份吗？此前的运行将无法再撤销。</translation>
    </message>
    <message>
        <source>Free the backups</source>
        <translation>清理备份</translation>
    </message>
    <message>
        <source>Its code can still be run from its own folder.</source>
        <translation>它的代码仍可在项目文件夹里直接运行。</translation>
    </message>
    <message>
        <source>It has compiled code, and what is built on this PC would not run there.</source>
        <translation>它含有编译代码，在本机构建的结果无法在那台电脑上运行。</translation>
    </message>
    <message>
        <source>The bundle holds no %1.</source>
        <translation>离线包里没有 %1。</translation>
    </message>
    <message>
        <source>do not ask before using a project&apos;s indexes or building its packages</source>
        <translation>使用项目自带的软件源或构建其中的包之前不再询问</translation>
    </message>
    <message>
        <source>Run the torch step first.</source>
        <translation>请先运行 torch 这一步。</translation>
    </message>
    <message>
        <source>%1 would replace PyTorch.</source>
        <translation>%1 会替换掉 PyTorch。</translation>
    </message>
    <message>
        <source>The details say why. To install the rest, add --without %1.</source>
        <translation>原因见详细信息。要安装其余部分，请加上 --without %1。</translation>
    </message>
    <message>
        <source>%1 moves from %2.</source>
        <translation>%1 不再使用 %2。</translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3.</source>
        <translation>%1 由 %2 改为 %3。</translation>
    </message>
    <message>
        <source>%1 is published as source code alone, and is built here.</source>
        <translation>%1 只发布了源代码，将在本机构建。</translation>
    </message>
    <message>
        <source>%1 is built from %2.</source>
        <translation>%1 将从 %2 构建。</translation>
    </message>
    <message>
        <source>Asked for: %1.</source>
        <translation>要求安装：%1。</translation>
    </message>
    <message>
        <source>Further packages that come with them: %1.</source>
        <translation>随之安装的其他包：%1 个。</translation>
    </message>
    <message>
        <source>Not needed here: %1.</source>
        <translation>这里用不到：%1。</translation>
    </message>
    <message>
        <source>The project takes packages from %1.</source>
        <translation>该项目会从 %1 获取包。</translation>
    </message>
    <message>
        <source>That runs its own code, and needs a compiler.</source>
        <translation>这会运行它自带的代码，并且需要编译器。</translation>
    </message>
    <message>
        <source>That runs its own code.</source>
        <translation>这会运行它自带的代码。</translation>
    </message>
    <message>
        <source>Loading the packages</source>
        <translation>加载各个包</translation>
    </message>
    <message>
        <source>Matching versions</source>
        <translation>版本是否匹配</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未安装</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>install all that a project&apos;s folder or dependency file needs, by default into its .venv</source>
        <translation>安装项目文件夹或依赖文件所需的全部内容，默认装到其中的 .venv</translation>
    </message>
    <message>
        <source>an optional group of that project; may be repeated</source>
        <translation>该项目的一个可选依赖组，可重复</translation>
    </message>
    <message>
        <source>a set of packages: notebook, d2l or huggingface; may be repeated</source>
        <translation>一套预设的包：notebook、d2l 或 huggingface，可重复</translation>
    </message>
    <message>
        <source>one more package, as pip spells it; may be repeated</source>
        <translation>再加一个包，写法与 pip 相同，可重复</translation>
    </message>
    <message>
        <source>pass over the project&apos;s lines for this package; may be repeated</source>
        <translation>忽略项目中关于这个包的要求，可重复</translation>
    </message>
    <message>
        <source>prefer the releases of that day for what is not pinned</source>
        <translation>未固定版本的包优先使用这一天已发布的版本</translation>
    </message>
    <message>
        <source>compile this package where it has no wheel; may be repeated</source>
        <translation>这个包没有 wheel 时从源代码编译，可重复</translation>
    </message>
    <message>
        <source>take this add-on as somebody else&apos;s build; may be repeated</source>
        <translation>这个扩展使用第三方构建的版本，可重复</translation>
    </message>
    <message>
        <source>ask the indexes that the project adds already while planning</source>
        <translation>制定方案时就访问项目自带的软件源</translation>
    </message>
    <message>
        <source>“%1” is not a date.</source>
        <translation>“%1”不是日期。</translation>
    </message>
    <message>
        <source>Write it like 2023-06-01.</source>
        <translation>请写成 2023-06-01 这样的形式。</translation>
    </message>
    <message>
        <source>--%1 needs --project, --preset or --with.</source>
        <translation>--%1 需要与 --project、--preset 或 --with 一起使用。</translation>
    </message>
    <message>
        <source>--project and --requirements cannot be used together.</source>
        <translation>--project 和 --requirements 不能同时使用。</translation>
    </message>
    <message>
        <source>--project installs all that a file names, and --requirements only its PyTorch.</source>
        <translation>--project 安装文件列出的全部内容，--requirements 只安装其中的 PyTorch。</translation>
    </message>
    <message>
        <source>These requirements cannot all be met.</source>
        <translation>这些要求无法同时满足。</translation>
    </message>
    <message>
        <source>%1 asks for %2.</source>
        <translation>%1 要求 %2。</translation>
    </message>
    <message>
        <source>Correct one of them, or pass over a package&apos;s lines with --without NAME.</source>
        <translation>请改正其中一处，或用 --without 包名 忽略关于某个包的要求。</translation>
    </message>
    <message>
        <source>It is a program, which no wheel holds. Install it with conda, or on its own.</source>
        <translation>它是一个程序，没有对应的 wheel。请用 conda 安装，或单独安装。</translation>
    </message>
    <message>
        <source>Only conda&apos;s packages need it. Wheels carry their own libraries.</source>
        <translation>只有 conda 的包才需要它，wheel 自带所需的库。</translation>
    </message>
    <message>
        <source>There is no folder or file %1.</source>
        <translation>没有 %1 这个文件夹或文件。</translation>
    </message>
    <message>
        <source>Name the project&apos;s folder, or one of its dependency files.</source>
        <translation>请指定项目的文件夹，或它的某个依赖文件。</translation>
    </message>
    <message>
        <source>%1 has no requirements.txt, environment.yml, pyproject.toml, setup.cfg, setup.py or pylock.toml.</source>
        <translation>%1 中没有 requirements.txt、environment.yml、pyproject.toml、setup.cfg、setup.py 或 pylock.toml。</translation>
    </message>
    <message>
        <source>Name the file itself, or choose the packages with a preset or --with.</source>
        <translation>请直接指定文件，或用预设、--with 选择要装的包。</translation>
    </message>
    <message>
        <source>The project has no optional group “%1”.</source>
        <translation>该项目没有名为“%1”的可选依赖组。</translation>
    </message>
    <message>
        <source>Leave out --extra, or name the file that declares it with --project.</source>
        <translation>请去掉 --extra，或用 --project 指定声明了它的文件。</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>没有名为“%1”的预设。</translation>
    </message>
    <message>
        <source>Write it as for pip, such as transformers or &quot;numpy&lt;2&quot;.</source>
        <translation>请按 pip 的写法填写，如 transformers 或 &quot;numpy&lt;2&quot;。</translation>
    </message>
    <message>
        <source>The project is past the limit of %1 requirements.</source>
        <translation>该项目的依赖超过了 %1 条的上限。</translation>
    </message>
    <message>
        <source>%1 takes its place.</source>
        <translation>由 %1 代替。</translation>
    </message>
    <message>
        <source>You chose to do without it.</source>
        <translation>你选择了不安装它。</translation>
    </message>
    <message>
        <source>%1 holds no package.</source>
        <translation>%1 中没有 Python 包。</translation>
    </message>
    <message>
        <source>Name a wheel, or a folder with a pyproject.toml or a setup.py.</source>
        <translation>请指定一个 wheel，或含有 pyproject.toml 或 setup.py 的文件夹。</translation>
    </message>
    <message>
        <source>If it is a git submodule, run “git submodule update --init”.</source>
        <translation>如果它是 git 子模块，请运行“git submodule update --init”。</translation>
    </message>
    <message>
        <source>%1 is not a lock file of version 1.</source>
        <translation>%1 不是第 1 版的锁定文件。</translation>
    </message>
    <message>
        <source>%1 is not valid TOML near line %2.</source>
        <translation>%1 在第 %2 行附近不是有效的 TOML。</translation>
    </message>
    <message>
        <source>The environment holds them already.</source>
        <translation>环境中已经有这些包。</translation>
    </message>
    <message>
        <source>Their versions are worked out once an index is asked.</source>
        <translation>具体版本要在访问软件源之后确定。</translation>
    </message>
    <message>
        <source>Packages to install: %1.</source>
        <translation>要安装的包：%1 个。</translation>
    </message>
    <message>
        <source>%1 was read.</source>
        <translation>已读取 %1。</translation>
    </message>
    <message>
        <source>%1 suits this machine and the other packages.</source>
        <translation>%1 适合本机，也与其他包相配。</translation>
    </message>
    <message>
        <source>Keep PyTorch %1, and add the packages.</source>
        <translation>保留 PyTorch %1，并添加这些包。</translation>
    </message>
    <message>
        <source>The project also has %1. To use one in its place, name it with --project.</source>
        <translation>该项目还有 %1。要改用其中之一，请用 --project 指定。</translation>
    </message>
    <message>
        <source>Working out the packages for Python %1 and PyTorch %2</source>
        <translation>正在为 Python %1 和 PyTorch %2 确定各个包的版本</translation>
    </message>
    <message>
        <source>It does not go with PyTorch %1.</source>
        <translation>它与 PyTorch %1 不兼容。</translation>
    </message>
    <message>
        <source>It does not go with the planned %1.</source>
        <translation>它与方案中的 %1 不兼容。</translation>
    </message>
    <message>
        <source>It, or a package that it needs, does not exist for Python %1 on this system.</source>
        <translation>它或它依赖的某个包没有适用于本系统 Python %1 的版本。</translation>
    </message>
    <message>
        <source>%1 asks for %2, which cannot be had here. It is installed all the same.</source>
        <translation>%1 要求 %2，但这里无法满足，仍会照常安装。</translation>
    </message>
    <message>
        <source>You chose another one.</source>
        <translation>你选择了别的版本。</translation>
    </message>
    <message>
        <source>%1 is not made for Python %2.</source>
        <translation>%1 不支持 Python %2。</translation>
    </message>
    <message>
        <source>It is kept, since an add-on is made for it alone. If it does not load, run the doctor.</source>
        <translation>有扩展只适配这个版本，因此予以保留。如果无法加载，请运行诊断。</translation>
    </message>
    <message>
        <source>The project names the CPU build, and gets one for your GPU. --variant cpu keeps to the project&apos;s.</source>
        <translation>项目指定的是 CPU 版，现改为适合你显卡的版本。要按项目的来，请加上 --variant cpu。</translation>
    </message>
    <message>
        <source>The date is not followed for packages other than PyTorch. That takes uv, and an index that tells when each file was published.</source>
        <translation>除 PyTorch 外，其他包无法按日期选择版本。这需要 uv，以及能提供文件发布时间的软件源。</translation>
    </message>
    <message>
        <source>These may be newer than %1, since no release of that day fits: %2</source>
        <translation>这些包在 %1 还没有合适的版本，因此可能更新：%2</translation>
    </message>
    <message>
        <source>Since PyTorch %1: %2</source>
        <translation>自 PyTorch %1 起：%2</translation>
    </message>
    <message>
        <source>Working out what the built packages need</source>
        <translation>正在确定构建出的包还需要什么</translation>
    </message>
    <message>
        <source>%1 has none of the hashes that the project lists for it.</source>
        <translation>%1 的哈希值与项目列出的都不相符。</translation>
    </message>
    <message>
        <source>The file may have been tampered with. Try another index, or ask the project&apos;s authors.</source>
        <translation>该文件可能被篡改过。请换一个软件源，或联系项目作者。</translation>
    </message>
    <message>
        <source>%1 is missing, or is not made for this system, Python %2 and PyTorch %3.</source>
        <translation>%1 不存在，或不适用于本系统、Python %2 和 PyTorch %3。</translation>
    </message>
    <message>
        <source>Its makers publish no build for PyTorch %1 and Python %2 on this system and GPU.</source>
        <translation>官方没有发布适用于本系统和显卡、PyTorch %1 及 Python %2 的版本。</translation>
    </message>
    <message>
        <source>It has no build for %1.</source>
        <translation>它没有适用于 %1 的版本。</translation>
    </message>
    <message>
        <source>--third-party %1 takes the build of %2, who are not its makers.</source>
        <translation>加上 --third-party %1 可使用第三方 %2 构建的版本。</translation>
    </message>
    <message>
        <source>%1 is the build of %2, who are not its makers.</source>
        <translation>%1 由第三方 %2 构建，并非官方版本。</translation>
    </message>
    <message>
        <source>The makers&apos; page of %1 does not answer.</source>
        <translation>连不上 %1 的官方下载页。</translation>
    </message>
    <message>
        <source>Try again, put its wheel in a folder for --find-links, or leave it out with --without %1.</source>
        <translation>请重试，或把它的 wheel 放进 --find-links 指定的文件夹，或用 --without %1 不安装它。</translation>
    </message>
    <message>
        <source>It has no wheel for Python %1 on %2.</source>
        <translation>它没有适用于 %2 上 Python %1 的 wheel。</translation>
    </message>
    <message>
        <source>It has to match PyTorch %1.</source>
        <translation>它必须与 PyTorch %1 配套。</translation>
    </message>
    <message>
        <source>The project asks for it only where %1.</source>
        <translation>项目只在 %1 时才需要它。</translation>
    </message>
    <message>
        <source>It belongs to another system, or to Python itself.</source>
        <translation>它属于其他系统，或已包含在 Python 中。</translation>
    </message>
    <message>
        <source>Looking for wheels that fit Python %1</source>
        <translation>正在查找适合 Python %1 的 wheel</translation>
    </message>
    <message>
        <source>The index has no %1.</source>
        <translation>软件源里没有 %1。</translation>
    </message>
    <message>
        <source>Check its name and version, or name another index with --index-url.</source>
        <translation>请检查名称和版本，或用 --index-url 指定其他软件源。</translation>
    </message>
    <message>
        <source>Working out the packages needs Python 3.9 or later on this PC.</source>
        <translation>确定各个包的版本需要本机装有 Python 3.9 或更高版本。</translation>
    </message>
    <message>
        <source>The packages&apos; versions could not be worked out.</source>
        <translation>无法确定各个包的版本。</translation>
    </message>
    <message>
        <source>That needs git, which is not installed.</source>
        <translation>这需要 git，但本机没有安装。</translation>
    </message>
    <message>
        <source>Install git, or leave the package out with --without %1.</source>
        <translation>请安装 git，或用 --without %1 不安装这个包。</translation>
    </message>
    <message>
        <source>Building %1</source>
        <translation>正在构建 %1</translation>
    </message>
    <message>
        <source>%1 could not be built.</source>
        <translation>%1 构建失败。</translation>
    </message>
    <message>
        <source>%1 is not installed.</source>
        <translation>%1 没有安装。</translation>
    </message>
    <message>
        <source>%1 does not load (%2).</source>
        <translation>%1 无法加载（%2）。</translation>
    </message>
    <message>
        <source>Packages that load: %1.</source>
        <translation>能正常加载的包：%1 个。</translation>
    </message>
    <message>
        <source>Every package has what it asks for.</source>
        <translation>每个包的依赖都已满足。</translation>
    </message>
    <message>
        <source>These needs are not met: %1</source>
        <translation>这些依赖没有满足：%1</translation>
    </message>
    <message>
        <source>It needs a GPU, so it was not run.</source>
        <translation>它需要 GPU，因此没有运行。</translation>
    </message>
    <message>
        <source>One of its operators ran.</source>
        <translation>已成功运行它的一个算子。</translation>
    </message>
    <message>
        <source>Run the install again. For an old project, add --as-of with the day of its last change; to do without a package, add --without NAME.</source>
        <translation>请重新安装一次。如果是旧项目，可加上 --as-of 和它最后修改的日期；要不安装某个包，可加上 --without 包名。</translation>
    </message>
    <message>
        <source>Parts of the project may not run: see the warnings.</source>
        <translation>项目的部分功能可能无法运行，请看警告。</translation>
    </message>
    <message>
        <source>To agree, tick the box below, and make the bundle again.</source>
        <translation>如果同意，请勾选下面的选项，再重新制作离线包。</translation>
    </message>
    <message>
        <source>It holds all that %1 needs.</source>
        <translation>其中包含 %1 所需的全部内容。</translation>
    </message>
    <message>
        <source>Use the project&apos;s indexes, and run the code that builds its packages</source>
        <translation>使用项目自带的软件源，并运行构建其中各个包的代码</translation>
    </message>
    <message>
        <source>Set up a project</source>
        <translation>配置项目</translation>
    </message>
    <message>
        <source>Choose or drop a folder of code that you want to run.</source>
        <translation>选择或拖入想要运行的代码文件夹。</translation>
    </message>
    <message>
        <source>Choose or drop the folder of a course or a paper&apos;s code. TorchSetup installs all that it needs, in versions that run on this PC.</source>
        <translation>选择或拖入课程或论文代码的文件夹。TorchSetup 会安装它所需的全部内容，并选用能在本机运行的版本。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Its folder, or its requirements.txt</source>
        <translation>项目文件夹，或其中的 requirements.txt</translation>
    </message>
    <message>
        <source>Read from</source>
        <translation>读取文件</translation>
    </message>
    <message>
        <source>More packages</source>
        <translation>更多的包</translation>
    </message>
    <message>
        <source>Do without</source>
        <translation>不安装</translation>
    </message>
    <message>
        <source>Names of packages to pass over</source>
        <translation>要忽略的包的名称</translation>
    </message>
    <message>
        <source>Releases as of</source>
        <translation>版本截至</translation>
    </message>
    <message>
        <source>For old code, the day of its last change, such as 2023-06-01</source>
        <translation>旧代码可填它最后修改的日期，如 2023-06-01</translation>
    </message>
    <message>
        <source>Optional groups</source>
        <translation>可选依赖组</translation>
    </message>
    <message>
        <source>Also install</source>
        <translation>同时安装</translation>
    </message>
    <message>
        <source>I trust this project, and agree to this</source>
        <translation>我信任这个项目，同意以上操作</translation>
    </message>
    <message>
        <source>Moved</source>
        <translation>版本调整</translation>
    </message>
    <message>
        <source>Consent</source>
        <translation>需要同意</translation>
    </message>
    <message>
        <source>For Windows there is a port: add --with triton-windows.</source>
        <translation>Windows 上有移植版：请加上 --with triton-windows。</translation>
    </message>
    <message>
        <source>It needs FFmpeg&apos;s shared libraries, such as those of conda-forge&apos;s ffmpeg.</source>
        <translation>它需要 FFmpeg 的共享库，例如 conda-forge 的 ffmpeg 所带的。</translation>
    </message>
    <message>
        <source>Notebooks</source>
        <translation>Jupyter 笔记本</translation>
    </message>
    <message>
        <source>JupyterLab, with matplotlib and pandas.</source>
        <translation>JupyterLab，以及 matplotlib 和 pandas。</translation>
    </message>
    <message>
        <source>Dive into Deep Learning</source>
        <translation>动手学深度学习</translation>
    </message>
    <message>
        <source>The book&apos;s d2l package, with Jupyter.</source>
        <translation>该书的 d2l 包，以及 Jupyter。</translation>
    </message>
    <message>
        <source>Transformers, Datasets and Accelerate.</source>
        <translation>Transformers、Datasets 和 Accelerate。</translation>
    </message>
    <message>
        <source>torch.eig, torch.solve and torch.lstsq are gone. Use those of torch.linalg.</source>
        <translation>torch.eig、torch.solve 和 torch.lstsq 已移除，请改用 torch.linalg 中的函数。</translation>
    </message>
    <message>
        <source>torch._six and torch.symeig are gone.</source>
        <translation>torch._six 和 torch.symeig 已移除。</translation>
    </message>
    <message>
        <source>torchvision.transforms.functional_tensor is gone. Use torchvision.transforms.functional.</source>
        <translation>torchvision.transforms.functional_tensor 已移除，请改用 torchvision.transforms.functional。</translation>
    </message>
    <message>
        <source>torch.load now reads weights alone. For an old checkpoint that you trust, set TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1.</source>
        <translation>torch.load 默认只读取权重。加载可信的旧检查点时，请设置 TORCH_FORCE_NO_WEIGHTS_ONLY_LOAD=1。</translation>
    </message>
    <message>
        <source>Learning-rate schedulers no longer take “verbose”.</source>
        <translation>学习率调度器不再接受“verbose”参数。</translation>
    </message>
    <message>
        <source>torch.cholesky and torch.qr are gone. Use those of torch.linalg.</source>
        <translation>torch.cholesky 和 torch.qr 已移除，请改用 torch.linalg 中的函数。</translation>
    </message>
    <message>
        <source>%1 names no packages.</source>
        <translation>%1 中没有列出任何包。</translation>
    </message>
    <message>
        <source>It needs %1, which has no wheel.</source>
        <translation>它需要 %1，而后者没有 wheel。</translation>
    </message>
    <message>
        <source>It is not a report of TorchSetup&apos;s, or it was cut short.</source>
        <translation>它不是 TorchSetup 的报告，或者内容不完整。</translation>
    </message>
    <message>
        <source>PC</source>
        <translation>电脑</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 holds no reports.</source>
        <translation>%1 中没有报告。</translation>
    </message>
    <message>
        <source>Name the folder that “torchsetup install --report” wrote to.</source>
        <translation>请指定“torchsetup install --report”写入的那个文件夹。</translation>
    </message>
    <message>
        <source>%1 PCs that are alike (%2)</source>
        <translation>%1 台相同的电脑（%2）</translation>
    </message>
    <message>
        <source>No package was named.</source>
        <translation>没有指定任何包。</translation>
    </message>
    <message>
        <source>Write them as pip does, such as: torchsetup add einops &quot;numpy&lt;2&quot;</source>
        <translation>写法与 pip 相同，例如：torchsetup add einops &quot;numpy&lt;2&quot;</translation>
    </message>
    <message>
        <source>Install packages into an environment, and keep its PyTorch.</source>
        <translation>向环境中安装包，并保持其 PyTorch 不变。</translation>
    </message>
    <message>
        <source>Show what environments, the download cache and the backups take, and free it.</source>
        <translation>查看环境、下载缓存和备份占用的空间，并加以清理。</translation>
    </message>
    <message>
        <source>The settings are saved. A terminal that is open already must activate the environment again.</source>
        <translation>设置已保存。已经打开的终端需要重新激活环境。</translation>
    </message>
    <message>
        <source>Set an environment&apos;s guard and mirrors, and show it to Jupyter and the editors.</source>
        <translation>设置环境的版本保护和镜像，并让 Jupyter 和编辑器找到它。</translation>
    </message>
    <message>
        <source>whether pip and uv are kept from replacing PyTorch</source>
        <translation>是否阻止 pip 和 uv 替换 PyTorch</translation>
    </message>
    <message>
        <source>take Hugging Face&apos;s models from a third party&apos;s mirror</source>
        <translation>从第三方镜像下载 Hugging Face 的模型</translation>
    </message>
    <message>
        <source>the index for pip and uv in this environment</source>
        <translation>此环境中 pip 和 uv 使用的索引</translation>
    </message>
    <message>
        <source>%1 is written, with %2 packages.</source>
        <translation>已写入 %1，共 %2 个包。</translation>
    </message>
    <message>
        <source>“torchsetup install --project” with that file sets them up again.</source>
        <translation>用“torchsetup install --project”加上该文件即可重新安装这些包。</translation>
    </message>
    <message>
        <source>where to save it; by default pylock.toml</source>
        <translation>保存位置；默认为 pylock.toml</translation>
    </message>
    <message>
        <source>Write an environment&apos;s exact packages to a pylock.toml.</source>
        <translation>把环境中各个包的确切版本写入 pylock.toml。</translation>
    </message>
    <message>
        <source>In Jupyter, choose the kernel “%1”.</source>
        <translation>在 Jupyter 中请选择内核“%1”。</translation>
    </message>
    <message>
        <source>%1 exists already, and is no earlier export.</source>
        <translation>%1 已存在，且不是以前导出的文件。</translation>
    </message>
    <message>
        <source>Name one folder of reports.</source>
        <translation>请指定一个存放报告的文件夹。</translation>
    </message>
    <message>
        <source>%1 of %2 PCs are set up.</source>
        <translation>%2 台电脑中有 %1 台已装好。</translation>
    </message>
    <message>
        <source>The whole table is saved as %1.</source>
        <translation>完整的表格已保存为 %1。</translation>
    </message>
    <message>
        <source>Turn a folder of PCs&apos; reports into a table and a CSV file.</source>
        <translation>把一个文件夹中各台电脑的报告汇总成表格和 CSV 文件。</translation>
    </message>
    <message>
        <source>where to save it; by default summary.csv in that folder</source>
        <translation>保存位置；默认为该文件夹中的 summary.csv</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Made by</source>
        <translation>创建者</translation>
    </message>
    <message>
        <source>Another program</source>
        <translation>其他程序</translation>
    </message>
    <message>
        <source>There is no environment yet.</source>
        <translation>还没有任何环境。</translation>
    </message>
    <message>
        <source>List the environments on this PC.</source>
        <translation>列出本机的环境。</translation>
    </message>
    <message>
        <source>The environment is removed, which freed %1.</source>
        <translation>环境已删除，释放了 %1。</translation>
    </message>
    <message>
        <source>Delete an environment that TorchSetup made.</source>
        <translation>删除由 TorchSetup 创建的环境。</translation>
    </message>
    <message>
        <source>the environment&apos;s folder</source>
        <translation>环境所在的文件夹</translation>
    </message>
    <message>
        <source>Write it after “--”, such as: torchsetup run -- python train.py</source>
        <translation>请写在“--”之后，例如：torchsetup run -- python train.py</translation>
    </message>
    <message>
        <source>Run a command in the activated environment.</source>
        <translation>在激活后的环境中运行命令。</translation>
    </message>
    <message>
        <source>Move an environment&apos;s PyTorch to the best build, or to the one named.</source>
        <translation>把环境的 PyTorch 换成最合适的或指定的版本。</translation>
    </message>
    <message>
        <source>The file&apos;s other packages were not installed.</source>
        <translation>文件中的其他包没有安装。</translation>
    </message>
    <message>
        <source>--project installs them all.</source>
        <translation>用 --project 可以全部安装。</translation>
    </message>
    <message>
        <source>It takes about %1 of disk.</source>
        <translation>约占用 %1 磁盘空间。</translation>
    </message>
    <message>
        <source>“torchsetup list” shows the environments that there are.</source>
        <translation>“torchsetup list”可列出现有的环境。</translation>
    </message>
    <message>
        <source>pip and uv may not replace this environment&apos;s PyTorch.</source>
        <translation>pip 和 uv 不能替换此环境的 PyTorch。</translation>
    </message>
    <message>
        <source>pip and uv may replace this environment&apos;s PyTorch, even with a build that cannot use the GPU.</source>
        <translation>pip 和 uv 可以替换此环境的 PyTorch，甚至换成无法使用 GPU 的版本。</translation>
    </message>
    <message>
        <source>They take packages from %1.</source>
        <translation>它们从 %1 获取包。</translation>
    </message>
    <message>
        <source>Models come from Hugging Face itself.</source>
        <translation>模型直接从 Hugging Face 下载。</translation>
    </message>
    <message>
        <source>Models come from %1. A third party runs it, not Hugging Face: it sees what you download, gets your token if you are signed in, and could send other files than the real ones.</source>
        <translation>模型从 %1 下载。该镜像由第三方而非 Hugging Face 运营：它能看到你下载的内容，在你登录时会收到你的令牌，也可能发来与原版不同的文件。</translation>
    </message>
    <message>
        <source>Later runs of pip and uv in the environment are kept from replacing this PyTorch.</source>
        <translation>以后在此环境中运行 pip 和 uv 时，它们不能替换这个 PyTorch。</translation>
    </message>
    <message>
        <source>“torchsetup configure --guard off” lifts that.</source>
        <translation>“torchsetup configure --guard off”可解除这一保护。</translation>
    </message>
    <message>
        <source>No terminal program was found.</source>
        <translation>没有找到终端程序。</translation>
    </message>
    <message>
        <source>Open one yourself, and type the command that activates the environment.</source>
        <translation>请自行打开终端，输入激活环境的命令。</translation>
    </message>
    <message>
        <source>There is no program “%1” in the environment or on PATH.</source>
        <translation>环境中和 PATH 上都没有程序“%1”。</translation>
    </message>
    <message>
        <source>Check its name, or add the package that brings it.</source>
        <translation>请检查名称，或添加提供它的包。</translation>
    </message>
    <message>
        <source>%1 could not be started: %2</source>
        <translation>无法启动 %1：%2</translation>
    </message>
    <message>
        <source>If the environment was moved or has lost its Python, “torchsetup doctor” says so.</source>
        <translation>如果环境被移动过或丢失了 Python，“torchsetup doctor”会指出来。</translation>
    </message>
    <message>
        <source>Jupyter or an editor may not find the environment by itself.</source>
        <translation>Jupyter 或编辑器可能无法自动找到此环境。</translation>
    </message>
    <message>
        <source>Asking the sources where the packages came from</source>
        <translation>正在向下载源查询各个包的来源</translation>
    </message>
    <message>
        <source>No source has %1 %2.</source>
        <translation>没有任何下载源提供 %1 %2。</translation>
    </message>
    <message>
        <source>It is left out of the export.</source>
        <translation>导出的文件中不包含它。</translation>
    </message>
    <message>
        <source>The export holds Python packages as wheels, and none of conda&apos;s other packages.</source>
        <translation>导出的文件以 wheel 形式记录 Python 包，不含 conda 的其他包。</translation>
    </message>
    <message>
        <source>uv reads it only under a name such as pylock.toml or pylock.course.toml.</source>
        <translation>uv 只读取名为 pylock.toml 或 pylock.course.toml 这类的文件。</translation>
    </message>
    <message>
        <source>That would replace %1 %2, which adding packages never does.</source>
        <translation>这会替换 %1 %2，而添加包从不这样做。</translation>
    </message>
    <message>
        <source>Upgrade the environment instead, and name the release of PyTorch there.</source>
        <translation>请改用升级，并在那里指定 PyTorch 的版本。</translation>
    </message>
    <message>
        <source>%1 holds no environment with PyTorch.</source>
        <translation>%1 中没有装有 PyTorch 的环境。</translation>
    </message>
    <message>
        <source>Install PyTorch there first, or choose another environment.</source>
        <translation>请先在那里安装 PyTorch，或另选一个环境。</translation>
    </message>
    <message>
        <source>%1 cannot be added.</source>
        <translation>无法添加 %1。</translation>
    </message>
    <message>
        <source>Nothing was changed. Try another version of it, or another environment.</source>
        <translation>没有做任何更改。请试试它的其他版本，或换一个环境。</translation>
    </message>
    <message>
        <source>These are made for certain releases of PyTorch, so they limit the choice and move with it: %1</source>
        <translation>这些包只适用于特定版本的 PyTorch，因此会限制可选的版本，并随之一同更换：%1</translation>
    </message>
    <message>
        <source>Move PyTorch from %1 to %2: about %3 to download.</source>
        <translation>把 PyTorch 从 %1 换成 %2：约需下载 %3。</translation>
    </message>
    <message>
        <source>PyTorch %1 stays: no better build can be had for this environment.</source>
        <translation>保留 PyTorch %1：此环境没有更合适的版本可用。</translation>
    </message>
    <message>
        <source>Passed on %1</source>
        <translation>%1 通过</translation>
    </message>
    <message>
        <source>Failed on %1</source>
        <translation>%1 未通过</translation>
    </message>
    <message>
        <source>Not verified</source>
        <translation>尚未验证</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>找不到</translation>
    </message>
    <message>
        <source>Moved or copied</source>
        <translation>已被移动或复制</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>已损坏</translation>
    </message>
    <message>
        <source>Its folder was deleted or moved, or its drive is not connected. Removing it takes it off this list.</source>
        <translation>它的文件夹已被删除或移动，或者所在的磁盘未连接。删除它即可将其移出列表。</translation>
    </message>
    <message>
        <source>An environment works only where it was made. Move it back, or export it and set it up again.</source>
        <translation>环境只能在创建时的位置使用。请把它移回原处，或导出后重新安装。</translation>
    </message>
    <message>
        <source>Its Python is gone, or its record is a newer TorchSetup&apos;s. A repair may bring it back.</source>
        <translation>它的 Python 已丢失，或它的记录来自更新版的 TorchSetup。可以尝试修复。</translation>
    </message>
    <message>
        <source>%1 runs on this environment&apos;s Python.</source>
        <translation>%1 依赖此环境的 Python。</translation>
    </message>
    <message>
        <source>Remove that one first.</source>
        <translation>请先删除那个环境。</translation>
    </message>
    <message>
        <source>%1 is gone already, and is taken off the list.</source>
        <translation>%1 已不存在，将从列表中移除。</translation>
    </message>
    <message>
        <source>That frees %1, and cannot be undone.</source>
        <translation>这会释放 %1，且无法撤销。</translation>
    </message>
    <message>
        <source>%1 is deleted.</source>
        <translation>将删除 %1。</translation>
    </message>
    <message>
        <source>You added these files, which are moved to %1: %2</source>
        <translation>你添加的这些文件将被移到 %1：%2</translation>
    </message>
    <message>
        <source>You added these links. They are deleted, and what they lead to stays: %1</source>
        <translation>你添加的这些链接将被删除，它们指向的内容保持不变：%1</translation>
    </message>
    <message>
        <source>You added these packages, which are deleted too: %1</source>
        <translation>你添加的这些包也将被删除：%1</translation>
    </message>
    <message>
        <source>TorchSetup did not make %1, so it does not delete it.</source>
        <translation>%1 不是 TorchSetup 创建的，因此不会被删除。</translation>
    </message>
    <message>
        <source>Delete it with the program that made it. Undo takes back what TorchSetup changed there.</source>
        <translation>请用创建它的程序来删除。TorchSetup 在其中所做的更改可以撤销。</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>正在删除 %1</translation>
    </message>
    <message>
        <source>Free some space, choose a folder on another drive, or move the download cache.</source>
        <translation>请腾出空间、改选其他盘上的文件夹，或移动下载缓存。</translation>
    </message>
    <message>
        <source>“torchsetup cache” shows what takes the space, and --move FOLDER moves the cache.</source>
        <translation>“torchsetup cache”可查看空间占用，加上 --move 文件夹 可移动缓存。</translation>
    </message>
    <message>
        <source>Try again later, or choose another source or a proxy.</source>
        <translation>请稍后重试，或换一个下载源或代理。</translation>
    </message>
    <message>
        <source>Give the proxy as http://name:password@proxy:port and try again.</source>
        <translation>请按 http://用户名:密码@代理:端口 的格式填写代理后重试。</translation>
    </message>
    <message>
        <source>It goes in --proxy, or in HTTPS_PROXY.</source>
        <translation>可写在 --proxy 或 HTTPS_PROXY 中。</translation>
    </message>
    <message>
        <source>“%1” is not a proxy&apos;s address.</source>
        <translation>“%1”不是代理地址。</translation>
    </message>
    <message>
        <source>Write it like http://127.0.0.1:7890.</source>
        <translation>请写成 http://127.0.0.1:7890 这样的形式。</translation>
    </message>
    <message>
        <source>pin the release, such as 2.7.1, or latest</source>
        <translation>指定版本号，如 2.7.1，或 latest</translation>
    </message>
    <message>
        <source>The nearest build that runs here is %1, on Python %2 to %3.</source>
        <translation>能在本机运行且最接近的是 %1（Python %2 至 %3）。</translation>
    </message>
    <message>
        <source>On the command line: --torch %1 --variant %2</source>
        <translation>命令行写法：--torch %1 --variant %2</translation>
    </message>
    <message>
        <source>Check the network, or choose another source or a proxy.</source>
        <translation>请检查网络，或换一个下载源或代理。</translation>
    </message>
    <message>
        <source>The flags for that are --mirror, --torch-index-url and --proxy.</source>
        <translation>对应的参数是 --mirror、--torch-index-url 和 --proxy。</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>接下来做什么</translation>
    </message>
    <message>
        <source>Open terminal</source>
        <translation>打开终端</translation>
    </message>
    <message>
        <source>Open Jupyter</source>
        <translation>打开 Jupyter</translation>
    </message>
    <message>
        <source>Which packages should %1 get? Its PyTorch stays as it is.</source>
        <translation>要向 %1 添加哪些包？它的 PyTorch 保持不变。</translation>
    </message>
    <message>
        <source>Which PyTorch should %1 move to?</source>
        <translation>要把 %1 换成哪个版本的 PyTorch？</translation>
    </message>
    <message>
        <source>Leave it empty for the best one, or write a release such as 2.7.1</source>
        <translation>留空表示最合适的版本，也可填写版本号，如 2.7.1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Your own files are in %1.</source>
        <translation>你自己的文件在 %1 中。</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>要删除 %1 吗？</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The environments that TorchSetup made take %1.</source>
        <translation>TorchSetup 创建的环境共占用 %1。</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Disk space…</source>
        <translation>磁盘空间…</translation>
    </message>
    <message>
        <source>Disk space</source>
        <translation>磁盘空间</translation>
    </message>
    <message>
        <source>Press Repair, and the doctor looks for the cause.</source>
        <translation>请点击“修复”，由诊断功能查找原因。</translation>
    </message>
    <message>
        <source>To set them up again, here or on another PC, choose that file under “Set up a project”.</source>
        <translation>要在本机或其他电脑上重新安装这些包，请在“配置项目”中选择该文件。</translation>
    </message>
    <message>
        <source>Your environments</source>
        <translation>我的环境</translation>
    </message>
    <message>
        <source>Choose one to work in it, or to look after it.</source>
        <translation>选择一个环境，开始使用或进行维护。</translation>
    </message>
    <message>
        <source>New environment</source>
        <translation>新建环境</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Last verification</source>
        <translation>上次验证</translation>
    </message>
    <message>
        <source>Add packages…</source>
        <translation>添加包…</translation>
    </message>
    <message>
        <source>Upgrade…</source>
        <translation>升级…</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>修复…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Keep pip and uv from replacing this PyTorch</source>
        <translation>阻止 pip 和 uv 替换这个 PyTorch</translation>
    </message>
    <message>
        <source>Take Hugging Face&apos;s models from a third party&apos;s mirror</source>
        <translation>从第三方镜像下载 Hugging Face 的模型</translation>
    </message>
    <message>
        <source>Set it up with the Toolkit…</source>
        <translation>随 CUDA 工具包一起安装…</translation>
    </message>
    <message>
        <source>Needed only</source>
        <translation>仅限</translation>
    </message>
    <message>
        <source>Do you need it?</source>
        <translation>你需要它吗？</translation>
    </message>
    <message>
        <source>To train and run models, even where a tutorial says to install CUDA first.</source>
        <translation>训练和运行模型时，即使教程说要先装 CUDA。</translation>
    </message>
    <message>
        <source>To compile CUDA code: a project has .cu files, or its install asks for nvcc or CUDA_HOME.</source>
        <translation>编译 CUDA 代码时：项目中有 .cu 文件，或安装时要求 nvcc 或 CUDA_HOME。</translation>
    </message>
    <message>
        <source>For PyTorch. A copy of another version on PATH can even keep it from loading.</source>
        <translation>使用 PyTorch 时。PATH 上若有其他版本的 cuDNN，反而可能使它无法加载。</translation>
    </message>
    <message>
        <source>For C++ code that includes cudnn.h, or another program that asks for cuDNN&apos;s libraries.</source>
        <translation>C++ 代码包含 cudnn.h，或其他程序要求 cuDNN 的库时。</translation>
    </message>
    <message>
        <source>For PyTorch. Activating the environment is all that it takes.</source>
        <translation>使用 PyTorch 时。只要激活环境即可。</translation>
    </message>
    <message>
        <source>So that a terminal finds nvcc, and a build finds the Toolkit that matches PyTorch.</source>
        <translation>要让终端找到 nvcc、让编译过程找到与 PyTorch 匹配的工具包时。</translation>
    </message>
    <message>
        <source>Use it in an editor…</source>
        <translation>在编辑器中使用…</translation>
    </message>
    <message>
        <source>Install them too…</source>
        <translation>把它们也装上…</translation>
    </message>
    <message>
        <source>Show the checks and their figures</source>
        <translation>查看各项检查和数据</translation>
    </message>
    <message>
        <source>That command activates it in any Command Prompt.</source>
        <translation>在任意“命令提示符”窗口中运行这条命令即可激活环境。</translation>
    </message>
    <message>
        <source>That command activates it in any terminal.</source>
        <translation>在任意终端中运行这条命令即可激活环境。</translation>
    </message>
    <message>
        <source>Open TorchSetup again at any time to add packages or to upgrade.</source>
        <translation>以后随时可以再次打开 TorchSetup 来添加包或升级。</translation>
    </message>
    <message>
        <source>Your GPU computes.</source>
        <translation>你的 GPU 可以正常计算。</translation>
    </message>
    <message>
        <source>PyTorch works, on the CPU.</source>
        <translation>PyTorch 可以使用，在 CPU 上计算。</translation>
    </message>
    <message>
        <source>Choose the version…</source>
        <translation>选择版本…</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>Source and proxy…</source>
        <translation>下载源和代理…</translation>
    </message>
    <message>
        <source>Source and proxy</source>
        <translation>下载源和代理</translation>
    </message>
    <message>
        <source>The environment is a folder with its own Python. Each program has to be told once to use it.</source>
        <translation>环境是一个自带 Python 的文件夹。每个程序都要设置一次才会使用它。</translation>
    </message>
    <message>
        <source>In a terminal</source>
        <translation>在终端中</translation>
    </message>
    <message>
        <source>Press “Open terminal” in TorchSetup, or activate the environment yourself.</source>
        <translation>在 TorchSetup 中点击“打开终端”，或自行激活环境。</translation>
    </message>
    <message>
        <source>Go to your code&apos;s folder with cd, and run it.</source>
        <translation>用 cd 进入代码所在的文件夹，然后运行。</translation>
    </message>
    <message>
        <source>… running scripts is disabled on this system.</source>
        <translation>… 因为在此系统上禁止运行脚本。</translation>
    </message>
    <message>
        <source>By default PowerShell refuses the script that activates an environment.</source>
        <translation>默认情况下，PowerShell 拒绝运行激活环境的脚本。</translation>
    </message>
    <message>
        <source>Allow scripts for this one window. Nothing lasting changes.</source>
        <translation>只在当前窗口中允许运行脚本，不会留下永久的更改。</translation>
    </message>
    <message>
        <source>Then activate it.</source>
        <translation>然后激活环境。</translation>
    </message>
    <message>
        <source>“Open terminal” and the Start menu&apos;s shortcut use Command Prompt, which needs none of this.</source>
        <translation>“打开终端”和开始菜单中的快捷方式使用“命令提示符”，无需这些步骤。</translation>
    </message>
    <message>
        <source>Press “Open Jupyter” in TorchSetup. In a Jupyter that you start in another way, choose Kernel, then Change Kernel.</source>
        <translation>在 TorchSetup 中点击“打开 Jupyter”。如果用其他方式启动 Jupyter，请依次选择 Kernel、Change Kernel。</translation>
    </message>
    <message>
        <source>Choose this environment&apos;s kernel.</source>
        <translation>选择此环境的内核。</translation>
    </message>
    <message>
        <source>An environment has a kernel once it has the package ipykernel. “Open Jupyter” offers to add it.</source>
        <translation>环境装有 ipykernel 包之后才有内核。“打开 Jupyter”会提示添加。</translation>
    </message>
    <message>
        <source>&gt; Python: Select Interpreter</source>
        <translation>&gt; Python: 选择解释器</translation>
    </message>
    <message>
        <source>Enter interpreter path…</source>
        <translation>输入解释器路径…</translation>
    </message>
    <message>
        <source>With the Python extension installed, press Ctrl+Shift+P and run this command.</source>
        <translation>装好 Python 扩展后，按 Ctrl+Shift+P 并运行这条命令。</translation>
    </message>
    <message>
        <source>Choose the environment by its name.</source>
        <translation>按名称选择环境。</translation>
    </message>
    <message>
        <source>If it is not listed, paste the path below.</source>
        <translation>如果列表中没有，请粘贴下面的路径。</translation>
    </message>
    <message>
        <source>Add Python Interpreter</source>
        <translation>添加 Python 解释器</translation>
    </message>
    <message>
        <source>Generate new</source>
        <translation>生成新的</translation>
    </message>
    <message>
        <source>Select existing</source>
        <translation>选择现有</translation>
    </message>
    <message>
        <source>Click the interpreter&apos;s name at the bottom right, add a local interpreter, and select an existing one.</source>
        <translation>点击右下角的解释器名称，添加本地解释器，再选择现有的解释器。</translation>
    </message>
    <message>
        <source>Choose the environment by its name, or paste the path below.</source>
        <translation>按名称选择环境，或粘贴下面的路径。</translation>
    </message>
    <message>
        <source>Confirm. A new environment made by PyCharm would have no PyTorch.</source>
        <translation>确认。PyCharm 新建的环境中没有 PyTorch。</translation>
    </message>
    <message>
        <source>pip and uv install packages as usual, or press “Add packages” in TorchSetup.</source>
        <translation>照常用 pip 或 uv 安装包，或在 TorchSetup 中点击“添加包”。</translation>
    </message>
    <message>
        <source>This is the guard: it has kept pip from replacing the PyTorch that was verified.</source>
        <translation>这是版本保护在起作用：它阻止了 pip 替换已通过验证的 PyTorch。</translation>
    </message>
    <message>
        <source>For code that pins another PyTorch, use “Set up a project”. To lift the guard, untick it under “Your environments”.</source>
        <translation>如果代码指定了其他版本的 PyTorch，请使用“配置项目”。要解除保护，请在“我的环境”中取消勾选。</translation>
    </message>
    <message>
        <source>Models in China</source>
        <translation>在国内下载模型</translation>
    </message>
    <message>
        <source>Tick this only where Hugging Face cannot be reached. It holds for this environment alone.</source>
        <translation>仅在无法访问 Hugging Face 时勾选。它只对此环境生效。</translation>
    </message>
    <message>
        <source>A third party runs the mirror. It sees what you download, and gets your token if you are signed in.</source>
        <translation>该镜像由第三方运营。它能看到你下载的内容，在你登录时还会收到你的令牌。</translation>
    </message>
    <message>
        <source>Its activation scripts gain a few lines for that.</source>
        <translation>为此会在它的激活脚本中添加几行。</translation>
    </message>
    <message>
        <source>%1 cannot move to PyTorch %2.</source>
        <translation>%1 无法随之换到 PyTorch %2。</translation>
    </message>
    <message>
        <source>Name a release of PyTorch: one that it supports, or this one to do without it.</source>
        <translation>请指定 PyTorch 的版本：选它支持的版本，或者就指定这个版本并放弃它。</translation>
    </message>
    <message>
        <source>The flags for that are --mirror, --conda-url and --proxy.</source>
        <translation>对应的参数是 --mirror、--conda-url 和 --proxy。</translation>
    </message>
    <message>
        <source>The details name the package. Try other versions, or another index.</source>
        <translation>详细信息里写有包名。请换用其他版本，或换一个软件源。</translation>
    </message>
    <message>
        <source>The flag for that is --index-url.</source>
        <translation>对应的参数是 --index-url。</translation>
    </message>
    <message>
        <source>Choose a conda environment that has this Python, or add that package and those that it needs.</source>
        <translation>请选择带有这个 Python 的 conda 环境，或补上该包及其依赖。</translation>
    </message>
    <message>
        <source>Download the files again for this PC.</source>
        <translation>请重新下载适合这台电脑的文件。</translation>
    </message>
    <message>
        <source>--network cannot be used with --fix or --log.</source>
        <translation>--network 不能与 --fix 或 --log 同时使用。</translation>
    </message>
    <message>
        <source>Run the doctor once for each.</source>
        <translation>请分别运行。</translation>
    </message>
    <message>
        <source>For</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>try each source and proxy, and say which works and how fast</source>
        <translation>逐个测试下载源和代理，说明哪些可用、速度如何</translation>
    </message>
    <message>
        <source>The sources work better without the proxy %1.</source>
        <translation>不使用代理 %1 时，下载源更畅通。</translation>
    </message>
    <message>
        <source>--proxy none goes without it.</source>
        <translation>加上 --proxy none 即可不用代理。</translation>
    </message>
    <message>
        <source>Type “none” in the Proxy field.</source>
        <translation>请在“代理”一栏填入“none”。</translation>
    </message>
    <message>
        <source>The sources work better through the proxy %1.</source>
        <translation>通过代理 %1 时，下载源更畅通。</translation>
    </message>
    <message>
        <source>Add --proxy %1.</source>
        <translation>请加上 --proxy %1。</translation>
    </message>
    <message>
        <source>Type that in the Proxy field.</source>
        <translation>请把它填入“代理”一栏。</translation>
    </message>
    <message>
        <source>%1 is slow, and %2 is faster.</source>
        <translation>%1 很慢，%2 更快。</translation>
    </message>
    <message>
        <source>%1 does not work, and %2 does.</source>
        <translation>%1 不可用，%2 可用。</translation>
    </message>
    <message>
        <source>No proxy</source>
        <translation>不用代理</translation>
    </message>
    <message>
        <source>Other packages</source>
        <translation>其他包</translation>
    </message>
    <message>
        <source>It answers, and has no file to measure with.</source>
        <translation>能连上，但没有可用于测速的文件。</translation>
    </message>
    <message>
        <source>It crawls, at %1/s.</source>
        <translation>非常慢，只有 %1/s。</translation>
    </message>
    <message>
        <source>It works, at %1/s.</source>
        <translation>可用，速度为 %1/s。</translation>
    </message>
    <message>
        <source>It cannot resume a download.</source>
        <translation>它不支持断点续传。</translation>
    </message>
    <message>
        <source>PyTorch can be downloaded, but every source is slow.</source>
        <translation>可以下载 PyTorch，但所有下载源都很慢。</translation>
    </message>
    <message>
        <source>PyTorch can be downloaded.</source>
        <translation>可以下载 PyTorch。</translation>
    </message>
    <message>
        <source>PyTorch cannot be downloaded with the present choices.</source>
        <translation>按当前的选择无法下载 PyTorch。</translation>
    </message>
    <message>
        <source>Check the connection, try a proxy or another network, or prepare a bundle on another PC.</source>
        <translation>请检查网络连接，试试代理或其他网络，或在另一台电脑上制作离线包。</translation>
    </message>
    <message>
        <source>It lists its files, but does not send them.</source>
        <translation>它列出了文件，却不提供下载。</translation>
    </message>
    <message>
        <source>Trying the sources</source>
        <translation>正在测试下载源</translation>
    </message>
    <message>
        <source>Trying the sources without a proxy</source>
        <translation>正在不用代理测试下载源</translation>
    </message>
    <message>
        <source>Trying the sources through %1</source>
        <translation>正在通过 %1 测试下载源</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>The details say why. To install the rest, type %1 under “Do without”.</source>
        <translation>原因见详细信息。如要安装其余的包，请在“不安装”一栏填入 %1。</translation>
    </message>
    <message>
        <source>It is a Python environment. To install into it, choose it on the Python page; otherwise choose another folder.</source>
        <translation>这是一个 Python 环境。如要安装到其中，请在 Python 页面选择它；否则请换一个文件夹。</translation>
    </message>
    <message>
        <source>%1 arrived damaged from every source, and was not kept.</source>
        <translation>从每个下载源得到的 %1 都已损坏，没有保留。</translation>
    </message>
    <message>
        <source>%1 is very slow.</source>
        <translation>%1 非常慢。</translation>
    </message>
    <message>
        <source>The flags for that are --mirror and --proxy, and “torchsetup doctor --network” shows what works.</source>
        <translation>对应的参数是 --mirror 和 --proxy；“torchsetup doctor --network”可以测出哪些可用。</translation>
    </message>
    <message>
        <source>Press “Source and proxy…” to choose, or “Check the network” to see what works.</source>
        <translation>点击“下载源和代理…”进行选择，或点击“检测网络”看看哪些可用。</translation>
    </message>
    <message>
        <source>To go without it, type “none” in the Proxy field of “Source and proxy…”.</source>
        <translation>如不想用代理，请在“下载源和代理…”的“代理”一栏填入“none”。</translation>
    </message>
    <message>
        <source>A campus or hotel network does this too until you have signed in with a browser.</source>
        <translation>校园网或酒店网络在用浏览器登录之前也会这样。</translation>
    </message>
    <message>
        <source>It goes in the Proxy field of “Source and proxy…”.</source>
        <translation>请填入“下载源和代理…”的“代理”一栏。</translation>
    </message>
    <message>
        <source>%1 gets too many requests from this network (HTTP 429).</source>
        <translation>%1 认为来自本网络的请求过多（HTTP 429）。</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 没有及时响应。</translation>
    </message>
    <message>
        <source>WSL uses the driver of Windows: install it there, from https://www.nvidia.com/drivers, then restart the computer. Install no Linux driver inside WSL, and remove any that is there.</source>
        <translation>WSL 使用的是 Windows 的驱动：请从 https://www.nvidia.cn/drivers 下载并装在 Windows 里，然后重启电脑。不要在 WSL 里安装 Linux 驱动，已经装了的请卸载。</translation>
    </message>
    <message>
        <source>A virtual GPU works only with the guest driver that matches its host. Get that from your provider or administrator, and install no other.</source>
        <translation>虚拟显卡（vGPU）只能使用与宿主机配套的客户机驱动。请向云服务商或管理员索取，不要安装其他驱动。</translation>
    </message>
    <message>
        <source>the proxy for all downloads, or none; by default pip&apos;s or the system&apos;s</source>
        <translation>所有下载使用的代理，none 表示不用；默认取 pip 或系统的设置</translation>
    </message>
    <message>
        <source>TorchSetup does not choose %1 builds, so the environment keeps that kind. To replace it, choose a build on the PyTorch page.</source>
        <translation>TorchSetup 不会自行选择 %1 构建，因此环境保留这一类构建。如要替换，请在 PyTorch 页面选择一个构建。</translation>
    </message>
    <message>
        <source>The index gives no hash for %1. In its place, the file&apos;s size and end are compared with the source “%2”, and each file inside with its checksum.</source>
        <translation>索引没有给出 %1 的哈希值。作为替代，会将文件的大小和结尾与下载源“%2”比对，并核对其中每个文件的校验和。</translation>
    </message>
    <message>
        <source>On %1 only torch 1.5 is known to work. If this build does not load, choose that version.</source>
        <translation>在 %1 上，只有 torch 1.5 确知可用。如果这个构建无法加载，请选择该版本。</translation>
    </message>
    <message>
        <source>The R%1 series is the last that supports this card.</source>
        <translation>R%1 系列是最后一个支持这块显卡的系列。</translation>
    </message>
    <message>
        <source>This build needs Python %1. Choose conda on the Python page, which brings it, or install its 64-bit version from python.org and check again.</source>
        <translation>这个构建需要 Python %1。请在 Python 页面选择 conda（它会带来这个 Python），或从 python.org 安装其 64 位版本后重新检测。</translation>
    </message>
    <message>
        <source>Correct one of them, or type the package&apos;s name under “Do without”.</source>
        <translation>请改正其中一处，或在“不安装”一栏填入该包的名称。</translation>
    </message>
    <message>
        <source>Install PyTorch as wheels, which come in more builds. The Python page has that choice.</source>
        <translation>请以 wheel 方式安装 PyTorch，它的构建更多。可在 Python 页面选择。</translation>
    </message>
    <message>
        <source>Choose the file itself, or type the packages under “More packages”.</source>
        <translation>请直接选择该文件，或在“更多的包”一栏填入所需的包。</translation>
    </message>
    <message>
        <source>Choose the file that declares it under “Read from”.</source>
        <translation>请在“读取文件”中选择声明了它的文件。</translation>
    </message>
    <message>
        <source>The project also has %1. To use one in its place, choose it under “Read from”.</source>
        <translation>项目中还有 %1。如要改用其中之一，请在“读取文件”中选择。</translation>
    </message>
    <message>
        <source>The project names the CPU build, and gets one for your GPU. To keep to the project&apos;s, choose it on the PyTorch page.</source>
        <translation>项目指定的是 CPU 构建，现改用适合你的 GPU 的构建。如要遵照项目，请在 PyTorch 页面选择 CPU 构建。</translation>
    </message>
    <message>
        <source>Try again, or type %1 under “Do without”.</source>
        <translation>请重试，或在“不安装”一栏填入 %1。</translation>
    </message>
    <message>
        <source>Check its name and version, or choose another source.</source>
        <translation>请检查名称和版本，或换一个下载源。</translation>
    </message>
    <message>
        <source>The installer may also add the NVIDIA App, which PyTorch does not need. Windows&apos; Settings can uninstall it.</source>
        <translation>安装程序可能还会装上 NVIDIA App。PyTorch 用不到它，可以在 Windows 的“设置”里卸载。</translation>
    </message>
    <message>
        <source>Leave the file out. The Toolkit comes from NVIDIA&apos;s archives.</source>
        <translation>请不要指定该文件。工具包取自 NVIDIA 的压缩包。</translation>
    </message>
    <message>
        <source>The driver comes from your distribution.</source>
        <translation>驱动由发行版提供。</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made, or is someone else&apos;s.</source>
        <translation>文件夹 %1 无法创建，或属于其他用户。</translation>
    </message>
    <message>
        <source>Choose a folder for the Toolkit whose path has only English letters.</source>
        <translation>请为工具包选择一个纯英文路径的文件夹。</translation>
    </message>
    <message>
        <source>Compiling CUDA code can fail with the Toolkit in %1, since NVRTC cannot read such a path.</source>
        <translation>工具包放在 %1 时，编译 CUDA 代码可能会失败，因为 NVRTC 无法读取这样的路径。</translation>
    </message>
    <message>
        <source>Install git, or type %1 under “Do without”.</source>
        <translation>请安装 git，或在“不安装”一栏填入 %1。</translation>
    </message>
    <message>
        <source>Run the install again. For an old project, fill in “Releases as of”; to pass over a package, type its name under “Do without”.</source>
        <translation>请重新安装。对于旧项目，请填写“版本截至”；如要跳过某个包，请在“不安装”一栏填入它的名称。</translation>
    </message>
    <message>
        <source>Check the network</source>
        <translation>检测网络</translation>
    </message>
    <message>
        <source>TorchSetup tries each source and proxy with a small download. Nothing on this PC changes.</source>
        <translation>TorchSetup 会用少量下载逐个测试下载源和代理，不会改动这台电脑。</translation>
    </message>
    <message>
        <source>What was tried</source>
        <translation>测试结果</translation>
    </message>
    <message>
        <source>The system&apos;s own; or none; or such as http://127.0.0.1:7890</source>
        <translation>跟随系统；或填 none；或如 http://127.0.0.1:7890</translation>
    </message>
    <message>
        <source>Install the card&apos;s driver, and restart the computer. On Windows it comes from NVIDIA&apos;s site, and on Linux from the distribution&apos;s packages. WSL takes only Windows&apos; driver, and a virtual GPU only its provider&apos;s.</source>
        <translation>请安装显卡驱动，然后重启电脑。Windows 上从 NVIDIA 官网下载，Linux 上请用发行版自带的软件包。WSL 只能用 Windows 的驱动，虚拟显卡只能用云服务商提供的驱动。</translation>
    </message>
    <message>
        <source>The package index lists the files but refuses to send them (HTTP 403).</source>
        <translation>软件包索引列出了文件，却拒绝提供下载（HTTP 403）。</translation>
    </message>
    <message>
        <source>The flags for that are --mirror, --index-url and --proxy.</source>
        <translation>对应的参数是 --mirror、--index-url 和 --proxy。</translation>
    </message>
    <message>
        <source>The package index gets too many requests from this network (HTTP 429).</source>
        <translation>软件包索引认为来自本网络的请求过多（HTTP 429）。</translation>
    </message>
    <message>
        <source>Untick Driver with the space bar. It would break the driver that this system needs.</source>
        <translation>按空格键取消勾选 Driver，以免破坏本系统所需的驱动。</translation>
    </message>
    <message>
        <source>Do this in Windows, and choose your Windows as the system, not Linux.</source>
        <translation>请在 Windows 里操作，操作系统选你的 Windows，不要选 Linux。</translation>
    </message>
    <message>
        <source>The package index is very slow.</source>
        <translation>软件包索引非常慢。</translation>
    </message>
    <message>
        <source>No NVIDIA card is active, although this computer has had one.</source>
        <translation>本机装过 NVIDIA 显卡，但目前没有一块在工作。</translation>
    </message>
    <message>
        <source>Smart App Control is on, and may block PyTorch&apos;s libraries, which are not signed. Verification will show whether it does.</source>
        <translation>“智能应用控制”已开启，可能会拦截 PyTorch 没有签名的库。是否被拦截，验证时就能知道。</translation>
    </message>
    <message>
        <source>Smart App Control makes no exceptions: turn it off in Windows Security, under App &amp; browser control. Some versions of Windows cannot turn it on again without a reset. On a managed computer, ask the administrator to allow these files.</source>
        <translation>“智能应用控制”不能设置例外，只能在“Windows 安全中心”的“应用和浏览器控制”里关闭。有些版本的 Windows 关闭后要重置系统才能再次开启。如果是单位管理的电脑，请让管理员放行这些文件。</translation>
    </message>
    <message>
        <source>This laptop has NVIDIA&apos;s driver, but its card seems to be switched off, so TorchSetup plans for the CPU.</source>
        <translation>这台笔记本装有 NVIDIA 驱动，但显卡似乎已关闭，因此 TorchSetup 按 CPU 来安排。</translation>
    </message>
    <message>
        <source>Then check again.</source>
        <translation>然后重新检测。</translation>
    </message>
    <message>
        <source>Switch the card on: in the laptop maker&apos;s app, change the GPU mode from Eco or integrated-only to Standard or Hybrid, or enable the card in Device Manager.</source>
        <translation>请开启显卡：在笔记本厂商的管理软件里，把显卡模式从节能（Eco）或集显模式改为标准或混合模式，或在设备管理器里启用这块显卡。</translation>
    </message>
    <message>
        <source>%1 is switched off, and PyTorch can use it only once it is on. If the card is gone for good, choose the CPU build.</source>
        <translation>%1 已关闭，开启后 PyTorch 才能使用它。如果这块显卡已经不在了，请选择 CPU 版。</translation>
    </message>
    <message>
        <source>Another program, most likely a virus scanner, is holding %1 open.</source>
        <translation>%1 正被另一个程序占用，多半是杀毒软件。</translation>
    </message>
    <message>
        <source>Wait a minute or close that program, and try again. What was downloaded is kept.</source>
        <translation>请稍等一分钟或关闭那个程序，然后重试。已下载的内容会保留。</translation>
    </message>
    <message>
        <source>Smart App Control</source>
        <translation>智能应用控制</translation>
    </message>
    <message>
        <source>on, and may block PyTorch</source>
        <translation>已开启，可能会拦截 PyTorch</translation>
    </message>
    <message>
        <source>%1 (switched off)</source>
        <translation>%1（已关闭）</translation>
    </message>
    <message>
        <source>The NVIDIA card is switched off</source>
        <translation>NVIDIA 显卡已关闭</translation>
    </message>
    <message>
        <source>A laptop&apos;s power-saving mode or Device Manager has turned the card off. Installing a driver changes nothing.</source>
        <translation>笔记本的节能模式或设备管理器关闭了显卡，安装驱动也没有用。</translation>
    </message>
    <message>
        <source>A virus scanner may be holding a new file. Wait a minute, close programs that use this environment, and try again.</source>
        <translation>可能是杀毒软件占用了新文件。请稍等一分钟，关闭正在使用这个环境的程序，然后重试。</translation>
    </message>
    <message>
        <source>Choose Automatic under Source.</source>
        <translation>请在“下载源”中选择“自动”。</translation>
    </message>
    <message>
        <source>Choose %1 under Source.</source>
        <translation>请在“下载源”中选择 %1。</translation>
    </message>
    <message>
        <source>TorchSetup goes round it, but pip will not: change index-url in pip&apos;s settings.</source>
        <translation>TorchSetup 会绕开它，但 pip 不会：请修改 pip 设置中的 index-url。</translation>
    </message>
    <message>
        <source>Use --mirror %1 in its place.</source>
        <translation>请改用 --mirror %1。</translation>
    </message>
    <message>
        <source>To free space: --prune, --clear, --clear-backups, or “torchsetup remove” for an environment.</source>
        <translation>要腾出空间，可用 --prune、--clear、--clear-backups，或用“torchsetup remove”删除环境。</translation>
    </message>
    <message>
        <source>delete the unpacked packages that no environment uses</source>
        <translation>删除没有任何环境在用的已解压软件包</translation>
    </message>
    <message>
        <source>This PyTorch is in the cache already, which saves its download and most of its disk.</source>
        <translation>缓存中已有这个 PyTorch，因此无需再下载它，也几乎不再占用磁盘。</translation>
    </message>
    <message>
        <source>The cache cannot share its files with this folder, so PyTorch takes its room in both. On one drive they would share them.</source>
        <translation>缓存无法与这个文件夹共用文件，因此 PyTorch 会在两处各占一份空间。两者在同一磁盘上时即可共用。</translation>
    </message>
    <message>
        <source>Of the disk that it takes, %1 is downloads, which are not needed afterwards.</source>
        <translation>所占空间中有 %1 是下载的文件，装完后就不再需要。</translation>
    </message>
    <message>
        <source>Of that, %1 is unpacked packages, which environments on the same drive share.</source>
        <translation>其中 %1 是已解压的软件包，由同一磁盘上的各个环境共用。</translation>
    </message>
    <message>
        <source>Pruning frees the %1 that no environment uses.</source>
        <translation>有 %1 没有任何环境在用，精简缓存即可释放。</translation>
    </message>
    <message>
        <source>Another %1 is shared with the cache. Pruning the cache frees it once no environment uses it.</source>
        <translation>另有 %1 与缓存共用。等到没有任何环境在用时，精简缓存即可释放。</translation>
    </message>
    <message>
        <source>Moving the unpacked packages</source>
        <translation>正在移动已解压的软件包</translation>
    </message>
    <message>
        <source>Unpacking the packages</source>
        <translation>正在解压软件包</translation>
    </message>
    <message>
        <source>%1, %2 left</source>
        <translation>%1，还需 %2</translation>
    </message>
    <message>
        <source>Delete the unpacked packages that no environment uses?</source>
        <translation>要删除没有任何环境在用的已解压软件包吗？</translation>
    </message>
    <message>
        <source>Prune the cache</source>
        <translation>精简缓存</translation>
    </message>
    <message>
        <source>A bundle holds the Toolkit as NVIDIA&apos;s archives or its installer.</source>
        <translation>离线包中的工具包只能是 NVIDIA 的压缩包或其安装程序。</translation>
    </message>
    <message>
        <source>Choose one of those two routes.</source>
        <translation>请从这两种方式中选择一种。</translation>
    </message>
    <message>
        <source>also build, load and run a C++ and a CUDA extension</source>
        <translation>同时编译、加载并运行一个 C++ 扩展和一个 CUDA 扩展</translation>
    </message>
    <message>
        <source>The compiler could not be set up.</source>
        <translation>未能配置好编译器。</translation>
    </message>
    <message>
        <source>%1 was built earlier, and is taken from the cache</source>
        <translation>%1 之前已编译过，直接取自缓存</translation>
    </message>
    <message>
        <source>C++ compiler</source>
        <translation>C++ 编译器</translation>
    </message>
    <message>
        <source>C++ extension</source>
        <translation>C++ 扩展</translation>
    </message>
    <message>
        <source>CUDA extension</source>
        <translation>CUDA 扩展</translation>
    </message>
    <message>
        <source>full adds the CUDA Toolkit, cuDNN, their variables and a compiler</source>
        <translation>full 会加装 CUDA 工具包、cuDNN、相应的环境变量和编译器</translation>
    </message>
    <message>
        <source>archives, wheels or conda (no administrator needed), or installer</source>
        <translation>archives、wheels 或 conda（无需管理员权限），或 installer</translation>
    </message>
    <message>
        <source>installed never fetches GCC or the Build Tools</source>
        <translation>installed 表示不下载 GCC 或生成工具（Build Tools）</translation>
    </message>
    <message>
        <source>%1 runs here too, but needs another Toolkit or compiler.</source>
        <translation>%1 也能在本机运行，但需要另一个工具包或编译器。</translation>
    </message>
    <message>
        <source>CUDA Toolkit %1</source>
        <translation>CUDA 工具包 %1</translation>
    </message>
    <message>
        <source>%1 is chosen to suit what is installed: %2.</source>
        <translation>选择 %1 是为了配合已安装的 %2。</translation>
    </message>
    <message>
        <source>--torch latest takes the newest build instead.</source>
        <translation>加上 --torch latest 则改用最新版本。</translation>
    </message>
    <message>
        <source>--build %1 compiles it, and sets up the compiler for that.</source>
        <translation>--build %1 会编译它，并为此配置好编译器。</translation>
    </message>
    <message>
        <source>PyTorch carries its own cuDNN, so none is taken from NVIDIA&apos;s site.</source>
        <translation>PyTorch 自带 cuDNN，因此不从 NVIDIA 网站另行下载。</translation>
    </message>
    <message>
        <source>--only cudnn adds one to the Toolkit.</source>
        <translation>--only cudnn 可以给工具包加装一份。</translation>
    </message>
    <message>
        <source>PyTorch cannot compile extensions in %1, because of a character in that path.</source>
        <translation>%1 的路径中含有特殊字符，PyTorch 无法在其中编译扩展。</translation>
    </message>
    <message>
        <source>Copy that folder to one with a plain path, such as %1, and start from there.</source>
        <translation>请把该文件夹复制到路径简单的位置（例如 %1），再从那里开始。</translation>
    </message>
    <message>
        <source>Choose another folder for the environment, such as %1.</source>
        <translation>请为环境另选一个文件夹，例如 %1。</translation>
    </message>
    <message>
        <source>Choose another folder for the Toolkit, such as %1.</source>
        <translation>请为工具包另选一个文件夹，例如 %1。</translation>
    </message>
    <message>
        <source>%1 is installed and suits.</source>
        <translation>已安装的 %1 适用。</translation>
    </message>
    <message>
        <source>No C++ compiler is installed.</source>
        <translation>没有安装 C++ 编译器。</translation>
    </message>
    <message>
        <source>The machine file names no compiler. A suitable one that is there is used.</source>
        <translation>机器文件没有列出编译器。若那台电脑上已有合适的，会直接使用。</translation>
    </message>
    <message>
        <source>%1 is too old for this PyTorch or its CUDA.</source>
        <translation>对这个 PyTorch 或其 CUDA 来说，%1 太旧。</translation>
    </message>
    <message>
        <source>%1 is too new for this CUDA.</source>
        <translation>对这个 CUDA 来说，%1 太新。</translation>
    </message>
    <message>
        <source>Install %1, then check again.</source>
        <translation>请安装 %1，然后重新检测。</translation>
    </message>
    <message>
        <source>The compiler is about %1 more.</source>
        <translation>编译器另需下载约 %1。</translation>
    </message>
    <message>
        <source>%1 from conda-forge goes into the environment. It needs no administrator.</source>
        <translation>将把 conda-forge 的 %1 装入此环境，无需管理员权限。</translation>
    </message>
    <message>
        <source>Going ahead accepts Microsoft&apos;s terms for the Build Tools (%1). Undo cannot take them out.</source>
        <translation>继续即表示接受微软的生成工具（Build Tools）许可条款（%1）。撤销操作无法卸载它。</translation>
    </message>
    <message>
        <source>--host-compiler installed does without them.</source>
        <translation>加上 --host-compiler installed 则不安装它。</translation>
    </message>
    <message>
        <source>Microsoft&apos;s %1 is added, with the Windows SDK. Windows will ask for permission.</source>
        <translation>将安装微软的 %1 及 Windows SDK。Windows 会请求授权。</translation>
    </message>
    <message>
        <source>ninja is added.</source>
        <translation>将加装 ninja。</translation>
    </message>
    <message>
        <source>The environment&apos;s own variables name the compiler.</source>
        <translation>此环境自己的变量会指明编译器。</translation>
    </message>
    <message>
        <source>The environment&apos;s own variables name the Toolkit, the compiler and the architectures %1.</source>
        <translation>此环境自己的变量会指明工具包、编译器和目标架构 %1。</translation>
    </message>
    <message>
        <source>There is no GPU to compile for. Set TORCH_CUDA_ARCH_LIST to name your own.</source>
        <translation>没有可作为编译目标的显卡。可设置 TORCH_CUDA_ARCH_LIST 自行指定。</translation>
    </message>
    <message>
        <source>Python %1 lacks its headers, without which no extension compiles. Install the system&apos;s package python%1-dev or python3-devel, or choose another Python.</source>
        <translation>Python %1 缺少头文件，无法编译任何扩展。请安装系统软件包 python%1-dev 或 python3-devel，或另选一个 Python。</translation>
    </message>
    <message>
        <source>Then a C++ and a CUDA extension are built and loaded.</source>
        <translation>随后会编译并加载一个 C++ 扩展和一个 CUDA 扩展。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s wheels hold nvcc from CUDA %1 on, and this Toolkit is %2.</source>
        <translation>NVIDIA 的 wheel 包从 CUDA %1 起才包含 nvcc，而这个工具包是 %2。</translation>
    </message>
    <message>
        <source>conda-forge serves as a Toolkit on Linux from CUDA %1 on, and this one is %2.</source>
        <translation>conda-forge 只在 Linux 上提供 CUDA %1 及以上的工具包，而这个工具包是 %2。</translation>
    </message>
    <message>
        <source>Choose another route for the Toolkit, or another build of PyTorch.</source>
        <translation>请为工具包另选一种来源，或另选一个 PyTorch 版本。</translation>
    </message>
    <message>
        <source>CUDA Toolkit %1 is unpacked from NVIDIA&apos;s wheels on the package index.</source>
        <translation>CUDA 工具包 %1 将从软件源上 NVIDIA 的 wheel 包解压得到。</translation>
    </message>
    <message>
        <source>CUDA Toolkit %1 comes from conda-forge.</source>
        <translation>CUDA 工具包 %1 将取自 conda-forge。</translation>
    </message>
    <message>
        <source>That needs no administrator.</source>
        <translation>无需管理员权限。</translation>
    </message>
    <message>
        <source>Check the network, or choose another source or another route for the Toolkit.</source>
        <translation>请检查网络，或另选下载源，或为工具包另选一种来源。</translation>
    </message>
    <message>
        <source>The installer of the Build Tools ended with code %1.</source>
        <translation>生成工具（Build Tools）的安装程序以代码 %1 结束。</translation>
    </message>
    <message>
        <source>The install of the Build Tools was declined or cancelled.</source>
        <translation>生成工具（Build Tools）的安装被拒绝或取消。</translation>
    </message>
    <message>
        <source>Close Visual Studio and its installer, and try again.</source>
        <translation>请关闭 Visual Studio 及其安装程序，然后重试。</translation>
    </message>
    <message>
        <source>It could not download its parts. Check the network, and try again.</source>
        <translation>它未能下载所需的组件。请检查网络后重试。</translation>
    </message>
    <message>
        <source>This PC does not meet its requirements. Update Windows first.</source>
        <translation>这台电脑不满足其系统要求。请先更新 Windows。</translation>
    </message>
    <message>
        <source>Open the Visual Studio Installer, which shows what went wrong.</source>
        <translation>请打开 Visual Studio Installer 查看出错原因。</translation>
    </message>
    <message>
        <source>Installing the Build Tools, which can take half an hour. Please allow it if Windows asks.</source>
        <translation>正在安装生成工具（Build Tools），可能需要半小时。若 Windows 询问，请允许。</translation>
    </message>
    <message>
        <source>Restart the computer to finish installing the Build Tools.</source>
        <translation>请重启电脑，以完成生成工具（Build Tools）的安装。</translation>
    </message>
    <message>
        <source>%1 is incomplete, or lacks the Windows SDK.</source>
        <translation>%1 不完整，或缺少 Windows SDK。</translation>
    </message>
    <message>
        <source>In the Visual Studio Installer, add “Desktop development with C++”.</source>
        <translation>请在 Visual Studio Installer 中添加“使用 C++ 的桌面开发”。</translation>
    </message>
    <message>
        <source>“torchsetup install --profile full” with the same --env sets up tools that suit.</source>
        <translation>用相同的 --env 运行“torchsetup install --profile full”，即可配置好合适的工具。</translation>
    </message>
    <message>
        <source>The switch on the CUDA Toolkit page sets up tools that suit.</source>
        <translation>打开“CUDA 工具包”页面上的开关，即可配置好合适的工具。</translation>
    </message>
    <message>
        <source>The first error: %1</source>
        <translation>第一条错误：%1</translation>
    </message>
    <message>
        <source>Building %1: %2 of %3 files compiled</source>
        <translation>正在构建 %1：已编译 %2 个文件，共 %3 个</translation>
    </message>
    <message>
        <source>Building %1, with jobs at a time: %2</source>
        <translation>正在构建 %1，并行任务数：%2</translation>
    </message>
    <message>
        <source>It was compiled in %1, loaded and run.</source>
        <translation>编译用时 %1，已加载并运行。</translation>
    </message>
    <message>
        <source>It was compiled, not run: there is no GPU that PyTorch can use.</source>
        <translation>已编译，未运行：没有 PyTorch 可用的显卡。</translation>
    </message>
    <message>
        <source>This build of PyTorch has no CUDA, so there is nothing to compile for.</source>
        <translation>这个 PyTorch 版本不含 CUDA，因此无从编译。</translation>
    </message>
    <message>
        <source>It was compiled, but computed wrongly.</source>
        <translation>已编译，但计算结果有误。</translation>
    </message>
    <message>
        <source>The build stopped without an error message.</source>
        <translation>构建中止，且没有给出错误信息。</translation>
    </message>
    <message>
        <source>Compiling, which takes about a minute: %1</source>
        <translation>正在编译，约需一分钟：%1</translation>
    </message>
    <message>
        <source>PyTorch itself works.</source>
        <translation>PyTorch 本身可以正常使用。</translation>
    </message>
    <message>
        <source>The exported log has the compiler&apos;s whole output.</source>
        <translation>导出的日志中有编译器的完整输出。</translation>
    </message>
    <message>
        <source>Also set up the Toolkit, cuDNN, their variables and a compiler</source>
        <translation>同时配置工具包、cuDNN、相应的环境变量和编译器</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s archives</source>
        <translation>NVIDIA 的压缩包</translation>
    </message>
    <message>
        <source>Its wheels</source>
        <translation>wheel 包</translation>
    </message>
    <message>
        <source>Its installer</source>
        <translation>安装程序</translation>
    </message>
    <message>
        <source>From</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Use the suggested folder</source>
        <translation>使用建议的文件夹</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Build Tools if no compiler suits</source>
        <translation>没有合适的编译器时，安装微软的生成工具（Build Tools）</translation>
    </message>
    <message>
        <source>Fetch GCC from conda-forge if no compiler suits</source>
        <translation>没有合适的编译器时，从 conda-forge 获取 GCC</translation>
    </message>
    <message>
        <source>The compiler ran out of memory.</source>
        <translation>编译器内存不足。</translation>
    </message>
    <message>
        <source>Close other programs, or set MAX_JOBS=1, and try again.</source>
        <translation>请关闭其他程序，或设置 MAX_JOBS=1，然后重试。</translation>
    </message>
    <message>
        <source>ninja is not installed.</source>
        <translation>没有安装 ninja。</translation>
    </message>
    <message>
        <source>setuptools is not installed.</source>
        <translation>没有安装 setuptools。</translation>
    </message>
    <message>
        <source>There is no CUDA Toolkit with nvcc.</source>
        <translation>没有带 nvcc 的 CUDA 工具包。</translation>
    </message>
    <message>
        <source>The Toolkit is of another CUDA version than PyTorch.</source>
        <translation>工具包与 PyTorch 的 CUDA 版本不一致。</translation>
    </message>
    <message>
        <source>The C++ compiler is too new for this CUDA.</source>
        <translation>对这个 CUDA 来说，C++ 编译器太新。</translation>
    </message>
    <message>
        <source>The C++ compiler is too old for this PyTorch.</source>
        <translation>对这个 PyTorch 来说，C++ 编译器太旧。</translation>
    </message>
    <message>
        <source>There is no C++ compiler.</source>
        <translation>没有 C++ 编译器。</translation>
    </message>
    <message>
        <source>Python&apos;s headers are not installed.</source>
        <translation>没有安装 Python 的头文件。</translation>
    </message>
    <message>
        <source>Install the system&apos;s package python3-dev or python3-devel, or make the environment with another Python.</source>
        <translation>请安装系统软件包 python3-dev 或 python3-devel，或用另一个 Python 创建环境。</translation>
    </message>
    <message>
        <source>The Windows SDK is not installed.</source>
        <translation>没有安装 Windows SDK。</translation>
    </message>
    <message>
        <source>The Toolkit lacks a header or a library.</source>
        <translation>工具包缺少某个头文件或库。</translation>
    </message>
    <message>
        <source>Install the Toolkit with its maths libraries, or into a new folder.</source>
        <translation>请连同数学库一起安装工具包，或把它装到新的文件夹。</translation>
    </message>
    <message>
        <source>The architectures that are compiled for do not suit this CUDA or this GPU.</source>
        <translation>编译的目标架构与这个 CUDA 或这块显卡不匹配。</translation>
    </message>
    <message>
        <source>Set TORCH_CUDA_ARCH_LIST to your GPU&apos;s compute capability, such as 8.6, or unset it.</source>
        <translation>请把 TORCH_CUDA_ARCH_LIST 设为显卡的计算能力（例如 8.6），或取消该变量。</translation>
    </message>
    <message>
        <source>The driver is older than the Toolkit.</source>
        <translation>驱动比工具包旧。</translation>
    </message>
    <message>
        <source>Update the driver.</source>
        <translation>请更新驱动。</translation>
    </message>
    <message>
        <source>The package asks for an older C++ standard than this PyTorch needs.</source>
        <translation>这个软件包指定的 C++ 标准低于这个 PyTorch 的要求。</translation>
    </message>
    <message>
        <source>Take the -std= flag out of its setup.py, or choose an older PyTorch.</source>
        <translation>请删去其 setup.py 中的 -std= 选项，或改用较旧的 PyTorch。</translation>
    </message>
    <message>
        <source>The C++ library that Python loads is older than the compiler&apos;s.</source>
        <translation>Python 加载的 C++ 库比编译器的旧。</translation>
    </message>
    <message>
        <source>Update libstdc++; in conda, with “conda install -c conda-forge libstdcxx”.</source>
        <translation>请更新 libstdc++；在 conda 中可运行“conda install -c conda-forge libstdcxx”。</translation>
    </message>
    <message>
        <source>The package was written for an older PyTorch.</source>
        <translation>这个软件包是为较旧的 PyTorch 编写的。</translation>
    </message>
    <message>
        <source>Choose the release of PyTorch that its instructions name.</source>
        <translation>请选择其说明中指定的 PyTorch 版本。</translation>
    </message>
    <message>
        <source>PyTorch has split a folder&apos;s path at a space.</source>
        <translation>PyTorch 把某个文件夹的路径从空格处断开了。</translation>
    </message>
    <message>
        <source>To compile it, type %1 under “Compile”.</source>
        <translation>如需编译它，请在“从源码编译”一栏填入 %1。</translation>
    </message>
    <message>
        <source>Compile</source>
        <translation>从源码编译</translation>
    </message>
    <message>
        <source>Names of packages to build from source</source>
        <translation>要从源码编译的包名</translation>
    </message>
    <message>
        <source>How to tell</source>
        <translation>如何判断</translation>
    </message>
    <message>
        <source>--score judges the texts in its file, and nothing else.</source>
        <translation>--score 只评判其文件中的文本，不能同时做别的事。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>judge saved error text, a notebook or an exported log; - is the standard input</source>
        <translation>分析保存的报错文本、笔记本或导出的日志；- 表示标准输入</translation>
    </message>
    <message>
        <source>count how many labelled texts in a JSON file the doctor gets right</source>
        <translation>统计 JSON 文件中带标注的文本有多少被正确诊断</translation>
    </message>
    <message>
        <source>%1 needs %2, which torch %3 does not have.</source>
        <translation>%1 需要 %2，而 torch %3 中没有。</translation>
    </message>
    <message>
        <source>Have conda install %1 and PyTorch in one command, so that it picks a pair.</source>
        <translation>请用一条 conda 命令同时安装 %1 和 PyTorch，让它选出匹配的一对。</translation>
    </message>
    <message>
        <source>Delete the folder “build” in the source of %1, and run this there: %2</source>
        <translation>请删除 %1 源码中的“build”文件夹，然后在源码文件夹中运行：%2</translation>
    </message>
    <message>
        <source>No driver that new supports this card. Install a build with an older CUDA.</source>
        <translation>那么新的驱动都不支持这块显卡。请安装 CUDA 较旧的版本。</translation>
    </message>
    <message>
        <source>Install %1 into this environment.</source>
        <translation>请把 %1 安装到这个环境中。</translation>
    </message>
    <message>
        <source>torch %1 needs %2, and %3 is installed.</source>
        <translation>torch %1 需要 %2，而已安装的是 %3。</translation>
    </message>
    <message>
        <source>%1 has written over %2, which torch takes from %3.</source>
        <translation>%1 覆盖了 %2，而 torch 需要的是 %3 中的这个文件。</translation>
    </message>
    <message>
        <source>Extensions would be compiled with CUDA %1 from %2, and torch %3 is built with CUDA %4.</source>
        <translation>扩展将用 %2 中的 CUDA %1 编译，而 torch %3 是用 CUDA %4 构建的。</translation>
    </message>
    <message>
        <source>The Toolkit in %1 is CUDA %2, and %3 needs %4 or later.</source>
        <translation>%1 中的工具包是 CUDA %2，而 %3 需要 %4 或更高版本。</translation>
    </message>
    <message>
        <source>TORCH_CUDA_ARCH_LIST is set to “%1”, which PyTorch cannot read.</source>
        <translation>TORCH_CUDA_ARCH_LIST 被设为“%1”，PyTorch 无法识别。</translation>
    </message>
    <message>
        <source>That matters only when something is compiled.</source>
        <translation>这只在编译时才有影响。</translation>
    </message>
    <message>
        <source>The cause is not certain. The most likely: %1.</source>
        <translation>原因尚不确定。最可能的是：%1。</translation>
    </message>
    <message>
        <source>Installing PyTorch again would not change that.</source>
        <translation>重装 PyTorch 解决不了这个问题。</translation>
    </message>
    <message>
        <source>Nothing in this text is known to the doctor as an error.</source>
        <translation>这段文本中没有诊断功能认识的报错。</translation>
    </message>
    <message>
        <source>This error is not known to the doctor.</source>
        <translation>诊断功能不认识这个报错。</translation>
    </message>
    <message>
        <source>PyTorch itself loads and computes.</source>
        <translation>PyTorch 本身能够加载和计算。</translation>
    </message>
    <message>
        <source>When you ask for help, share the log that “torchsetup report” exports.</source>
        <translation>求助时，请附上“torchsetup report”导出的日志。</translation>
    </message>
    <message>
        <source>When you ask for help, share the log from “Export log…”.</source>
        <translation>求助时，请附上用“导出日志…”得到的日志。</translation>
    </message>
    <message>
        <source>Run the doctor on the computer where it happened, which shows more than a text does.</source>
        <translation>请在出错的那台电脑上运行诊断，这比只看文本能发现更多问题。</translation>
    </message>
    <message>
        <source>%1 is a notebook that is damaged or cut short, at line %2.</source>
        <translation>%1 是一个已损坏或不完整的笔记本，问题在第 %2 行。</translation>
    </message>
    <message>
        <source>%1 is a notebook that was saved without any output.</source>
        <translation>%1 是一个保存时没有任何输出的笔记本。</translation>
    </message>
    <message>
        <source>Run its cells up to the error, save it, and give it again.</source>
        <translation>请运行单元格直到出现报错，保存后再试。</translation>
    </message>
    <message>
        <source>%1 is an archive that TorchSetup did not export, or it is cut short.</source>
        <translation>%1 不是 TorchSetup 导出的压缩包，或者它不完整。</translation>
    </message>
    <message>
        <source>None of the Pythons that were found has the module %1.</source>
        <translation>找到的 Python 中都没有模块 %1。</translation>
    </message>
    <message>
        <source>The module %1 is in %2, and not in %3.</source>
        <translation>模块 %1 在 %2 中，而不在 %3 中。</translation>
    </message>
    <message>
        <source>The module %1 is in %2, so the program ran with another Python.</source>
        <translation>模块 %1 在 %2 中，可见程序是用另一个 Python 运行的。</translation>
    </message>
    <message>
        <source>Run your program with %1, or choose it in the editor or as the notebook&apos;s kernel.</source>
        <translation>请用 %1 运行程序，或在编辑器中、在笔记本的内核中选择它。</translation>
    </message>
    <message>
        <source>Install it into the environment that runs your program: %1</source>
        <translation>请把它安装到运行程序的环境中：%1</translation>
    </message>
    <message>
        <source>Install %1 into %2.</source>
        <translation>把 %1 安装到 %2。</translation>
    </message>
    <message>
        <source>Going ahead accepts NVIDIA&apos;s terms: %1</source>
        <translation>继续即表示接受 NVIDIA 的条款：%1</translation>
    </message>
    <message>
        <source>Write it as a JSON list, such as: %1</source>
        <translation>请写成 JSON 列表，例如：%1</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Wrongly certain</source>
        <translation>错误且称确定</translation>
    </message>
    <message>
        <source>Of %1 texts: %2 right (%3%), %4 not known, %5 wrong.</source>
        <translation>共 %1 段文本：%2 段正确（%3%），%4 段不认识，%5 段错误。</translation>
    </message>
    <message>
        <source>Of the wrong ones: %1 called certain, %2 false alarms on healthy output.</source>
        <translation>错误之中：%1 段被称为确定，%2 段是对正常输出的误报。</translation>
    </message>
    <message>
        <source>Entry %1 of %2 lacks its text or its cause.</source>
        <translation>%2 的第 %1 项缺少 text 或 cause。</translation>
    </message>
    <message>
        <source>%1 holds no labelled texts.</source>
        <translation>%1 中没有带标注的文本。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>诊断结果</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Paste the error here, or drop a log, a notebook or an exported zip. You can also leave this empty.</source>
        <translation>把报错粘贴到这里，或拖入日志、笔记本或导出的 zip。也可以留空。</translation>
    </message>
    <message>
        <source>torch.version.cuda is None.</source>
        <translation>torch.version.cuda 为 None。</translation>
    </message>
    <message>
        <source>A Mac has no CUDA. Use the device “mps” or “cpu” in the program.</source>
        <translation>Mac 没有 CUDA。请在程序中使用设备“mps”或“cpu”。</translation>
    </message>
    <message>
        <source>A Jetson takes its driver and CUDA from JetPack alone. Install the PyTorch that NVIDIA publishes for your JetPack release.</source>
        <translation>Jetson 的驱动和 CUDA 只能来自 JetPack。请安装 NVIDIA 为你的 JetPack 版本发布的 PyTorch。</translation>
    </message>
    <message>
        <source>CUDA needs an NVIDIA card, and there is no sign of one here. Use the device “cpu” in the program, or the build that the card&apos;s maker offers.</source>
        <translation>CUDA 需要 NVIDIA 显卡，而这里没有发现。请在程序中使用设备“cpu”，或使用显卡厂商提供的版本。</translation>
    </message>
    <message>
        <source>torch.cuda.get_device_capability() is above all of torch.cuda.get_arch_list().</source>
        <translation>torch.cuda.get_device_capability() 高于 torch.cuda.get_arch_list() 中的所有架构。</translation>
    </message>
    <message>
        <source>torch.cuda.get_device_capability() is below all of torch.cuda.get_arch_list().</source>
        <translation>torch.cuda.get_device_capability() 低于 torch.cuda.get_arch_list() 中的所有架构。</translation>
    </message>
    <message>
        <source>nvidia-smi runs, and its “CUDA Version” is below torch.version.cuda.</source>
        <translation>nvidia-smi 能运行，但它显示的“CUDA Version”低于 torch.version.cuda。</translation>
    </message>
    <message>
        <source>The computer has an NVIDIA card, but nvidia-smi fails or is missing. A container also needs --gpus all.</source>
        <translation>电脑有 NVIDIA 显卡，但 nvidia-smi 运行失败或不存在。容器还需要 --gpus all。</translation>
    </message>
    <message>
        <source>Device Manager, or lspci on Linux, lists no NVIDIA card.</source>
        <translation>设备管理器（Linux 上为 lspci）中没有 NVIDIA 显卡。</translation>
    </message>
    <message>
        <source>nvidia-smi says “Driver/library version mismatch”.</source>
        <translation>nvidia-smi 提示“Driver/library version mismatch”。</translation>
    </message>
    <message>
        <source>nvidia-smi lists the card, and CUDA_VISIBLE_DEVICES is set in the shell or in the script.</source>
        <translation>nvidia-smi 能列出显卡，且终端或脚本中设置了 CUDA_VISIBLE_DEVICES。</translation>
    </message>
    <message>
        <source>C:\Windows\System32 has no vcruntime140_1.dll or no msvcp140.dll.</source>
        <translation>C:\Windows\System32 中没有 vcruntime140_1.dll 或 msvcp140.dll。</translation>
    </message>
    <message>
        <source>An msvcp140.dll in System32, beside Python or in PyQt is older than 14.40.</source>
        <translation>System32、Python 所在文件夹或 PyQt 中的 msvcp140.dll 低于 14.40。</translation>
    </message>
    <message>
        <source>“pip show torch” says 2.4.0.</source>
        <translation>“pip show torch”显示 2.4.0。</translation>
    </message>
    <message>
        <source>The doctor, run on that environment, names the file.</source>
        <translation>对该环境运行诊断，会指出具体是哪个文件。</translation>
    </message>
    <message>
        <source>PATH or LD_LIBRARY_PATH has a folder with another cuDNN.</source>
        <translation>PATH 或 LD_LIBRARY_PATH 中有包含另一份 cuDNN 的文件夹。</translation>
    </message>
    <message>
        <source>“where zlibwapi.dll” finds nothing.</source>
        <translation>“where zlibwapi.dll”找不到任何文件。</translation>
    </message>
    <message>
        <source>“winver” says Windows 7 or 8.</source>
        <translation>“winver”显示 Windows 7 或 8。</translation>
    </message>
    <message>
        <source>Python&apos;s first line says “32 bit”.</source>
        <translation>Python 启动时的第一行写着“32 bit”。</translation>
    </message>
    <message>
        <source>That release does not exist for this Python</source>
        <translation>该版本没有适用于这个 Python 的安装包</translation>
    </message>
    <message>
        <source>Each release of PyTorch, NumPy or any compiled package is built for a few Python versions only. Mostly the Python is too new for the pin.</source>
        <translation>PyTorch、NumPy 等需要编译的包，每个版本只为少数几个 Python 版本构建。多数情况是 Python 比锁定的版本新太多。</translation>
    </message>
    <message>
        <source>Use a Python that the release supports, or take one of the versions that pip lists. TorchSetup&apos;s install picks such a Python for a project or a release of PyTorch.</source>
        <translation>请使用该版本支持的 Python，或从 pip 列出的版本中选一个。TorchSetup 安装时会为项目或 PyTorch 版本挑选合适的 Python。</translation>
    </message>
    <message>
        <source>The package&apos;s page on the index has no file for your “python --version”.</source>
        <translation>软件源上该包的页面中没有适用于你的“python --version”的文件。</translation>
    </message>
    <message>
        <source>The index that pip looks in lists the release, but not with that “+cu” ending.</source>
        <translation>pip 查找的软件源中有该版本，但没有带这个“+cu”后缀的。</translation>
    </message>
    <message>
        <source>The tags in the file&apos;s name are not among those of “pip debug --verbose”.</source>
        <translation>文件名中的标签不在“pip debug --verbose”列出的标签之中。</translation>
    </message>
    <message>
        <source>“pip list” shows torch and torchvision or torchaudio with different “+cu” endings, or “pip check” complains of them.</source>
        <translation>“pip list”中 torch 与 torchvision 或 torchaudio 的“+cu”后缀不同，或“pip check”报告它们不匹配。</translation>
    </message>
    <message>
        <source>“pip list” shows NumPy 2 beside packages from before mid-2024.</source>
        <translation>“pip list”中 NumPy 是 2.x，而其他包早于 2024 年年中。</translation>
    </message>
    <message>
        <source>“python -m pip show torch” finds nothing with the Python that runs the program.</source>
        <translation>用运行程序的那个 Python 执行“python -m pip show torch”，找不到该包。</translation>
    </message>
    <message>
        <source>torch.__file__ lies outside site-packages.</source>
        <translation>torch.__file__ 不在 site-packages 中。</translation>
    </message>
    <message>
        <source>It works from a folder and a user whose names are plain English.</source>
        <translation>换到纯英文名称的文件夹和用户下就正常。</translation>
    </message>
    <message>
        <source>It works once every other Python is closed.</source>
        <translation>关闭其他所有 Python 后就正常。</translation>
    </message>
    <message>
        <source>A browser warns of the same address, or shows the network&apos;s own certificate for it.</source>
        <translation>浏览器打开同一地址时也有警告，或显示的是所在网络自己的证书。</translation>
    </message>
    <message>
        <source>It works with the proxy switched off.</source>
        <translation>关闭代理后就正常了。</translation>
    </message>
    <message>
        <source>It fails with and without a proxy, and another mirror works.</source>
        <translation>无论是否使用代理都失败，而换一个镜像就正常。</translation>
    </message>
    <message>
        <source>“nvcc --version” fails in the same window.</source>
        <translation>在同一个窗口中“nvcc --version”运行失败。</translation>
    </message>
    <message>
        <source>CUDA code needs an NVIDIA card to run, and there is no sign of one here. Leave that package out, or use its version for the CPU.</source>
        <translation>CUDA 代码需要 NVIDIA 显卡才能运行，而这里没有发现。请不装这个包，或改用它的 CPU 版本。</translation>
    </message>
    <message>
        <source>torch.version.cuda has a number, and “nvcc --version” fails.</source>
        <translation>torch.version.cuda 有版本号，但“nvcc --version”运行失败。</translation>
    </message>
    <message>
        <source>Install the Toolkit that matches torch.version.cuda, and point CUDA_HOME (on Windows, CUDA_PATH) at it. “torchsetup install --profile full” does both.</source>
        <translation>请安装与 torch.version.cuda 一致的工具包，并让 CUDA_HOME（Windows 上为 CUDA_PATH）指向它。“torchsetup install --profile full”会完成这两步。</translation>
    </message>
    <message>
        <source>“nvcc --version” and torch.version.cuda differ before the dot.</source>
        <translation>“nvcc --version”与 torch.version.cuda 的主版本号不同。</translation>
    </message>
    <message>
        <source>The doctor, run on that environment, lists missing files.</source>
        <translation>对该环境运行诊断，会列出缺失的文件。</translation>
    </message>
    <message>
        <source>The driver has stopped answering</source>
        <translation>驱动已停止响应</translation>
    </message>
    <message>
        <source>CUDA often fails like this after the computer has slept, the driver was updated, or a program has crashed the GPU.</source>
        <translation>电脑休眠、驱动更新或程序使显卡崩溃之后，CUDA 常会这样出错。</translation>
    </message>
    <message>
        <source>It worked earlier, and works again after a restart.</source>
        <translation>之前能用，重启后又恢复正常。</translation>
    </message>
    <message>
        <source>Restart the computer.</source>
        <translation>请重启电脑。</translation>
    </message>
    <message>
        <source>Run “wsl --shutdown” in Windows, and start again. If that does not help, restart the computer.</source>
        <translation>请在 Windows 中运行“wsl --shutdown”后重新进入。如果无效，请重启电脑。</translation>
    </message>
    <message>
        <source>An add-on was built for another PyTorch</source>
        <translation>扩展包是为另一个 PyTorch 构建的</translation>
    </message>
    <message>
        <source>A compiled package such as flash-attn, xformers or mmcv works only with the release and the CUDA that it was built for. PyTorch itself is sound.</source>
        <translation>flash-attn、xformers、mmcv 等编译型扩展包只能配合构建时所用的 PyTorch 版本和 CUDA 使用。PyTorch 本身没有问题。</translation>
    </message>
    <message>
        <source>“import torch” and a product on the GPU work, and only the add-on fails.</source>
        <translation>“import torch”和显卡上的矩阵乘法都正常，只有扩展包出错。</translation>
    </message>
    <message>
        <source>Uninstall the add-on, and install its build for this PyTorch and CUDA, or compile it again without pip&apos;s cache. Leave torch as it is.</source>
        <translation>请卸载该扩展包，再安装与当前 PyTorch 和 CUDA 对应的版本，或不使用 pip 缓存重新编译。不要改动 torch。</translation>
    </message>
    <message>
        <source>There is no C++ compiler</source>
        <translation>没有 C++ 编译器</translation>
    </message>
    <message>
        <source>A package without a ready-made wheel, an extension or torch.compile has to compile code. On Windows that takes the Build Tools, which are not the Visual C++ Redistributable.</source>
        <translation>没有现成 wheel 的包、扩展或 torch.compile 都需要编译代码。在 Windows 上需要生成工具（Build Tools），它不是 Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>“g++ --version”, or “cl” on Windows, fails in the same window.</source>
        <translation>在同一个窗口中“g++ --version”（Windows 上为“cl”）运行失败。</translation>
    </message>
    <message>
        <source>Take a release that has a wheel, or install a compiler. “torchsetup install --profile full” sets one up for the environment.</source>
        <translation>请选用有 wheel 的版本，或安装编译器。“torchsetup install --profile full”会为该环境配好。</translation>
    </message>
    <message>
        <source>Take a release that has a wheel, or install Microsoft&apos;s Build Tools with “Desktop development with C++”. “torchsetup install --profile full” sets one up for the environment.</source>
        <translation>请选用有 wheel 的版本，或安装微软的生成工具并勾选“使用 C++ 的桌面开发”。“torchsetup install --profile full”会为该环境配好。</translation>
    </message>
    <message>
        <source>Take a release that has a wheel, or install the system&apos;s gcc and g++. Without an administrator, “torchsetup install --profile full” puts them into the environment.</source>
        <translation>请选用有 wheel 的版本，或安装系统的 gcc 和 g++。没有管理员权限时，“torchsetup install --profile full”会把它们装进该环境。</translation>
    </message>
    <message>
        <source>Run “xcode-select --install”.</source>
        <translation>请运行“xcode-select --install”。</translation>
    </message>
    <message>
        <source>The C++ compiler is too new for this CUDA</source>
        <translation>C++ 编译器对这个 CUDA 来说太新</translation>
    </message>
    <message>
        <source>Each CUDA Toolkit accepts only the compilers of its time. “Between 2017 and 2022” also refuses the later updates of Visual Studio 2022.</source>
        <translation>每个 CUDA 工具包只接受同时期的编译器。提示中的“between 2017 and 2022”也会拒绝 Visual Studio 2022 较晚的更新。</translation>
    </message>
    <message>
        <source>It builds with a compiler from the Toolkit&apos;s own year.</source>
        <translation>换用与工具包同年发布的编译器就能编译。</translation>
    </message>
    <message>
        <source>Use an older compiler beside the present one, or a newer Toolkit with its PyTorch. “torchsetup install --profile full” sets one up for the environment.</source>
        <translation>请在现有编译器之外再装一个旧版本，或改用更新的工具包及对应的 PyTorch。“torchsetup install --profile full”会为该环境配好。</translation>
    </message>
    <message>
        <source>The C++ compiler is too old for this PyTorch</source>
        <translation>C++ 编译器对这个 PyTorch 来说太旧</translation>
    </message>
    <message>
        <source>PyTorch&apos;s headers need a recent C++ standard.</source>
        <translation>PyTorch 的头文件需要较新的 C++ 标准。</translation>
    </message>
    <message>
        <source>“g++ --version” is below 9.</source>
        <translation>“g++ --version”低于 9。</translation>
    </message>
    <message>
        <source>Use a newer compiler. “torchsetup install --profile full” sets one up for the environment.</source>
        <translation>请使用更新的编译器。“torchsetup install --profile full”会为该环境配好。</translation>
    </message>
    <message>
        <source>The CUDA Toolkit is older than the GPU</source>
        <translation>CUDA 工具包比显卡旧</translation>
    </message>
    <message>
        <source>nvcc does not know the card&apos;s architecture, so nothing compiles for it. PyTorch itself may run well.</source>
        <translation>nvcc 不认识这块显卡的架构，无法为它编译。PyTorch 本身可能运行正常。</translation>
    </message>
    <message>
        <source>“nvcc --list-gpu-arch” ends below the architecture in the message, or that flag is unknown.</source>
        <translation>“nvcc --list-gpu-arch”列出的最高架构低于报错中的架构，或者不支持这个参数。</translation>
    </message>
    <message>
        <source>Use a Toolkit that knows the card: 11.1 for RTX 30, 11.8 for RTX 40 and H100, 12.8 for RTX 50. Check that no older nvcc comes first on PATH.</source>
        <translation>请使用认识这块显卡的工具包：RTX 30 需 11.1，RTX 40 和 H100 需 11.8，RTX 50 需 12.8。并确认 PATH 中没有更旧的 nvcc 排在前面。</translation>
    </message>
    <message>
        <source>The list of GPU architectures is empty or wrong</source>
        <translation>显卡架构列表为空或有误</translation>
    </message>
    <message>
        <source>A build takes its architectures from TORCH_CUDA_ARCH_LIST, from its own script, or from the GPUs that it sees. In a container or on a login node it sees none, and new Toolkits have dropped the old ones.</source>
        <translation>编译时的架构来自 TORCH_CUDA_ARCH_LIST、包自己的脚本或能看到的显卡。在容器或登录节点上看不到显卡，而新的工具包已不再支持旧架构。</translation>
    </message>
    <message>
        <source>The architecture in the message is not your card&apos;s.</source>
        <translation>报错中的架构不是你的显卡的架构。</translation>
    </message>
    <message>
        <source>Set TORCH_CUDA_ARCH_LIST to your card&apos;s compute capability, such as 8.6, and take old architectures out of the package&apos;s script. If PyTorch does not know the card, name the highest that it knows, with +PTX.</source>
        <translation>请把 TORCH_CUDA_ARCH_LIST 设为你的显卡的计算能力（如 8.6），并从包的脚本中删去旧架构。如果 PyTorch 不认识这块显卡，请填它认识的最高架构并加上 +PTX。</translation>
    </message>
    <message>
        <source>ninja is missing</source>
        <translation>缺少 ninja</translation>
    </message>
    <message>
        <source>PyTorch builds extensions with the program ninja, and looks for it on PATH.</source>
        <translation>PyTorch 用 ninja 程序构建扩展，并在 PATH 中查找它。</translation>
    </message>
    <message>
        <source>Run “python -m pip install ninja”, and start the program from the activated environment.</source>
        <translation>请运行“python -m pip install ninja”，并在已激活的环境中启动程序。</translation>
    </message>
    <message>
        <source>Python&apos;s headers are missing</source>
        <translation>缺少 Python 头文件</translation>
    </message>
    <message>
        <source>Extensions, Triton and torch.compile need Python.h. Linux distributions keep it in a package of its own, and portable Pythons leave it out.</source>
        <translation>扩展、Triton 和 torch.compile 都需要 Python.h。Linux 发行版把它放在单独的包里，便携版 Python 则不带它。</translation>
    </message>
    <message>
        <source>Install the system&apos;s package python3-dev or python3-devel for that Python version, or make the environment with a Python from conda.</source>
        <translation>请安装对应 Python 版本的系统包 python3-dev 或 python3-devel，或用 conda 的 Python 创建环境。</translation>
    </message>
    <message>
        <source>Copy the folders “include” and “libs” from a full Python of the same version to beside this python.exe, or use a full Python.</source>
        <translation>请把同版本完整 Python 的“include”和“libs”文件夹复制到这个 python.exe 旁边，或改用完整版 Python。</translation>
    </message>
    <message>
        <source>The package is built without your PyTorch</source>
        <translation>构建该包时看不到你的 PyTorch</translation>
    </message>
    <message>
        <source>Its setup.py imports torch, but pip and uv build it in an empty, temporary environment.</source>
        <translation>它的 setup.py 要导入 torch，而 pip 和 uv 是在一个空的临时环境中构建它的。</translation>
    </message>
    <message>
        <source>“import torch” works in that environment, and fails only while pip builds.</source>
        <translation>在该环境中“import torch”正常，只在 pip 构建时失败。</translation>
    </message>
    <message>
        <source>Install torch, setuptools and wheel first, then that package with --no-build-isolation. “torchsetup add” does so by itself.</source>
        <translation>请先安装 torch、setuptools 和 wheel，再加上 --no-build-isolation 安装该包。“torchsetup add”会自动这样做。</translation>
    </message>
    <message>
        <source>The project needs a package that exists only for Linux</source>
        <translation>项目需要一个仅支持 Linux 的包</translation>
    </message>
    <message>
        <source>triton, NCCL, uvloop and most releases of deepspeed have no build for Windows or macOS. Another Python does not help.</source>
        <translation>triton、NCCL、uvloop 以及多数版本的 deepspeed 没有 Windows 或 macOS 版本。换 Python 也没有用。</translation>
    </message>
    <message>
        <source>The computer runs Windows or macOS.</source>
        <translation>这台电脑运行的是 Windows 或 macOS。</translation>
    </message>
    <message>
        <source>Leave it out, as “torchsetup install --project” does. On Windows, triton-windows takes triton&apos;s place and the backend “gloo” NCCL&apos;s; or use WSL.</source>
        <translation>请不装它，“torchsetup install --project”就是这样做的。在 Windows 上可用 triton-windows 代替 triton，用“gloo”后端代替 NCCL；或者使用 WSL。</translation>
    </message>
    <message>
        <source>Leave it out, or run the project on Linux.</source>
        <translation>请不装它，或在 Linux 上运行该项目。</translation>
    </message>
    <message>
        <source>The environment.yml was exported on another system</source>
        <translation>environment.yml 是在另一种系统上导出的</translation>
    </message>
    <message>
        <source>It names that system&apos;s own packages and exact builds, which do not exist here.</source>
        <translation>其中写的是那个系统专有的包和精确的构建号，在这里并不存在。</translation>
    </message>
    <message>
        <source>The file lists packages such as libgcc-ng or vs2015_runtime, or two “=” on each line.</source>
        <translation>文件中列有 libgcc-ng、vs2015_runtime 之类的包，或每行有两个“=”。</translation>
    </message>
    <message>
        <source>Drop the build strings and the system&apos;s packages, and keep the versions. “torchsetup install --project” does that without changing the file.</source>
        <translation>请去掉构建号和系统专有的包，保留版本号。“torchsetup install --project”会自动处理，且不改动该文件。</translation>
    </message>
    <message>
        <source>The requirements worked only on their author&apos;s PC</source>
        <translation>这份依赖列表只在作者的电脑上有效</translation>
    </message>
    <message>
        <source>They were dumped by pip freeze or conda list, and name folders of that PC, conda&apos;s own packages, or a “+cu” build without its index.</source>
        <translation>它是用 pip freeze 或 conda list 导出的，其中有那台电脑上的文件夹、conda 专有的包，或没有注明软件源的“+cu”版本。</translation>
    </message>
    <message>
        <source>The failing line stands in a requirements file that someone else made.</source>
        <translation>出错的那一行在别人生成的依赖文件中。</translation>
    </message>
    <message>
        <source>Replace each “name @ file://…” by the name, and add the index that a “+cu” build belongs to. “torchsetup install --project” reads the file as it is.</source>
        <translation>请把每个“名称 @ file://…”改成名称本身，并加上“+cu”版本所在的软件源。“torchsetup install --project”可以直接读取该文件。</translation>
    </message>
    <message>
        <source>conda&apos;s channels do not have a package</source>
        <translation>conda 的频道中没有某个包</translation>
    </message>
    <message>
        <source>The package or that version is in another channel, or exists only for pip. PyTorch&apos;s own channel ends at release 2.5.</source>
        <translation>该包或该版本在别的频道中，或只能用 pip 安装。PyTorch 自己的频道只更新到 2.5。</translation>
    </message>
    <message>
        <source>“conda search -c conda-forge NAME” or pip finds it.</source>
        <translation>用“conda search -c conda-forge 名称”或 pip 能找到它。</translation>
    </message>
    <message>
        <source>Add the channel that its instructions name, such as conda-forge, or install it with pip.</source>
        <translation>请加上其说明中提到的频道（如 conda-forge），或用 pip 安装。</translation>
    </message>
    <message>
        <source>The requirements contradict each other</source>
        <translation>依赖要求互相冲突</translation>
    </message>
    <message>
        <source>Two packages ask for versions of a third that no release satisfies together.</source>
        <translation>两个包对第三个包的版本要求无法同时满足。</translation>
    </message>
    <message>
        <source>The message names two demands on one package.</source>
        <translation>报错中列出了对同一个包的两个要求。</translation>
    </message>
    <message>
        <source>Loosen the pin that the message names, in a new environment. “torchsetup install --project” moves as few pins as it can, and says which.</source>
        <translation>请在新环境中放宽报错提到的版本限制。“torchsetup install --project”会尽量少改动版本，并说明改了哪些。</translation>
    </message>
    <message>
        <source>The code was written for an older PyTorch</source>
        <translation>代码是为旧版 PyTorch 写的</translation>
    </message>
    <message>
        <source>It uses something that a later release removed or changed. The installation is sound.</source>
        <translation>它用到了后续版本中已删除或更改的内容。安装本身没有问题。</translation>
    </message>
    <message>
        <source>The project&apos;s instructions name an older release than “pip show torch”.</source>
        <translation>项目说明中的版本比“pip show torch”显示的旧。</translation>
    </message>
    <message>
        <source>Update the library that fails, or use the release that the project names, if it supports your card. “torchsetup install --project” chooses it.</source>
        <translation>请更新出错的库，或在显卡支持的前提下使用项目指定的版本。“torchsetup install --project”会自动选择。</translation>
    </message>
    <message>
        <source>The code needs a newer PyTorch</source>
        <translation>代码需要更新的 PyTorch</translation>
    </message>
    <message>
        <source>It uses something that this release does not have yet.</source>
        <translation>它用到了当前版本还没有的内容。</translation>
    </message>
    <message>
        <source>The library that fails came out after your release of PyTorch.</source>
        <translation>出错的库比你的 PyTorch 发布得晚。</translation>
    </message>
    <message>
        <source>Run “torchsetup upgrade”, or take an older release of the library that fails.</source>
        <translation>请运行“torchsetup upgrade”，或改用出错的库的旧版本。</translation>
    </message>
    <message>
        <source>The code was written for an older release of a package</source>
        <translation>代码是为某个包的旧版本写的</translation>
    </message>
    <message>
        <source>It uses something that a later NumPy, Pillow, protobuf, setuptools or Hugging Face library removed.</source>
        <translation>它用到了新版 NumPy、Pillow、protobuf、setuptools 或 Hugging Face 库中已删除的内容。</translation>
    </message>
    <message>
        <source>The name is in an older release of that package.</source>
        <translation>该名称存在于这个包的旧版本中。</translation>
    </message>
    <message>
        <source>Install that package as it was when the project was written. “torchsetup install --project” with --as-of and that day does it for all.</source>
        <translation>请安装项目编写时该包的版本。给“torchsetup install --project”加上 --as-of 和那一天的日期，可对所有包这样做。</translation>
    </message>
    <message>
        <source>The model hub cannot be reached</source>
        <translation>无法连接模型仓库</translation>
    </message>
    <message>
        <source>The program fetches a model or a data set from Hugging Face, which often does not answer in mainland China. A mirror for pip does nothing for it.</source>
        <translation>程序要从 Hugging Face 下载模型或数据集，而它在中国大陆经常无法访问。pip 的镜像对此不起作用。</translation>
    </message>
    <message>
        <source>A browser on that computer cannot open the model&apos;s page either.</source>
        <translation>那台电脑上的浏览器同样打不开该模型的页面。</translation>
    </message>
    <message>
        <source>Name a mirror in HF_ENDPOINT before the program starts, as “torchsetup configure --hub-mirror on” does. Or download the files elsewhere, and give the program their folder.</source>
        <translation>请在程序启动前用 HF_ENDPOINT 指定镜像，“torchsetup configure --hub-mirror on”就是这样做的。或在别处下载文件，再把文件夹路径交给程序。</translation>
    </message>
    <message>
        <source>The model hub refuses that model</source>
        <translation>模型仓库拒绝提供该模型</translation>
    </message>
    <message>
        <source>The hub has answered. The model is gated or private, its name is wrong, or the token is not valid.</source>
        <translation>仓库已有响应。该模型需要申请或是私有的，或者名称有误，或者令牌无效。</translation>
    </message>
    <message>
        <source>The model&apos;s page opens, and asks you to log in or to agree.</source>
        <translation>模型页面能打开，并要求登录或同意条款。</translation>
    </message>
    <message>
        <source>Check the name, accept the terms on the model&apos;s page, and log in with “hf auth login”.</source>
        <translation>请检查名称，在模型页面接受条款，并用“hf auth login”登录。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s libraries are of mixed versions</source>
        <translation>NVIDIA 库的版本混杂</translation>
    </message>
    <message>
        <source>A library of another CUDA is loaded in place of the one that this PyTorch was built for, mostly through LD_LIBRARY_PATH or another package&apos;s nvidia wheels.</source>
        <translation>加载到的是另一个 CUDA 的库，而不是这个 PyTorch 所需的，多半来自 LD_LIBRARY_PATH 或其他包带来的 nvidia wheel。</translation>
    </message>
    <message>
        <source>PyTorch is made for one set of NVIDIA&apos;s libraries. With another version among them it can fail at the import, or later in a convolution or on several GPUs.</source>
        <translation>PyTorch 是针对一整套 NVIDIA 库构建的。混入其他版本后，可能在导入时出错，也可能之后在卷积或多卡运行时出错。</translation>
    </message>
    <message>
        <source>It works after “unset LD_LIBRARY_PATH”, or “pip check” complains of nvidia packages.</source>
        <translation>执行“unset LD_LIBRARY_PATH”后就正常，或“pip check”报告 nvidia 包不匹配。</translation>
    </message>
    <message>
        <source>Take the other CUDA off LD_LIBRARY_PATH for this environment. If the error stays, let the doctor examine the environment, which compares its nvidia packages.</source>
        <translation>请为该环境从 LD_LIBRARY_PATH 中去掉另一个 CUDA。如果仍然报错，请让诊断检查该环境，它会核对其中的 nvidia 包。</translation>
    </message>
    <message>
        <source>WSL&apos;s loader does not find libcuda.so</source>
        <translation>WSL 的加载器找不到 libcuda.so</translation>
    </message>
    <message>
        <source>Windows&apos; driver is there, but its files in /usr/lib/wsl/lib are copies and not links. ldconfig&apos;s complaint about that is harmless by itself.</source>
        <translation>Windows 的驱动已安装，但它在 /usr/lib/wsl/lib 中的文件是副本而不是链接。ldconfig 对此的提示本身无害。</translation>
    </message>
    <message>
        <source>It is WSL, nvidia-smi runs, and the program fails on “libcuda.so” with no “.1”.</source>
        <translation>系统是 WSL，nvidia-smi 能运行，而程序报错的是不带“.1”的“libcuda.so”。</translation>
    </message>
    <message>
        <source>Add /usr/lib/wsl/lib to LD_LIBRARY_PATH. Never install a Linux driver inside WSL.</source>
        <translation>请把 /usr/lib/wsl/lib 加入 LD_LIBRARY_PATH。切勿在 WSL 中安装 Linux 驱动。</translation>
    </message>
    <message>
        <source>The driver&apos;s library lacks its plain name</source>
        <translation>驱动库缺少不带版本号的名称</translation>
    </message>
    <message>
        <source>The driver gives libcuda.so.1. cuDNN 8 and Triton look for libcuda.so, which containers and some distributions leave out.</source>
        <translation>驱动提供的是 libcuda.so.1，而 cuDNN 8 和 Triton 查找的是 libcuda.so，容器和某些发行版中没有它。</translation>
    </message>
    <message>
        <source>It is not WSL, and “ldconfig -p” lists libcuda.so.1 alone.</source>
        <translation>系统不是 WSL，且“ldconfig -p”只列出 libcuda.so.1。</translation>
    </message>
    <message>
        <source>Make a link called libcuda.so to libcuda.so.1 in a folder of your own, and add that to LD_LIBRARY_PATH and LIBRARY_PATH.</source>
        <translation>请在你自己的文件夹中建立一个指向 libcuda.so.1、名为 libcuda.so 的链接，并把该文件夹加入 LD_LIBRARY_PATH 和 LIBRARY_PATH。</translation>
    </message>
    <message>
        <source>A library of the system is missing or too old</source>
        <translation>系统库缺失或太旧</translation>
    </message>
    <message>
        <source>A package such as OpenCV relies on libraries that servers and containers often lack, or on a newer libstdc++ or glibc.</source>
        <translation>OpenCV 等包依赖的库在服务器和容器中常常没有，或者需要更新的 libstdc++ 或 glibc。</translation>
    </message>
    <message>
        <source>Install the system&apos;s package for that file, such as libgl1; for OpenCV, opencv-python-headless needs none. For GLIBCXX in conda, update libstdcxx-ng. Never replace glibc: take an older release of the package.</source>
        <translation>请安装提供该文件的系统包（如 libgl1）；OpenCV 可改用不需要它的 opencv-python-headless。conda 中缺 GLIBCXX 时请更新 libstdcxx-ng。切勿替换 glibc，应改用该包的旧版本。</translation>
    </message>
    <message>
        <source>PowerShell refuses to run scripts</source>
        <translation>PowerShell 禁止运行脚本</translation>
    </message>
    <message>
        <source>Its execution policy blocks Activate.ps1 and conda&apos;s profile. The environment is sound.</source>
        <translation>它的执行策略阻止了 Activate.ps1 和 conda 的配置脚本。环境本身没有问题。</translation>
    </message>
    <message>
        <source>Use Command Prompt or “torchsetup run”, which need no script. Or allow your own scripts: Set-ExecutionPolicy RemoteSigned -Scope CurrentUser</source>
        <translation>请改用命令提示符或“torchsetup run”，它们不需要脚本。或者允许运行自己的脚本：Set-ExecutionPolicy RemoteSigned -Scope CurrentUser</translation>
    </message>
    <message>
        <source>This shell is not set up for conda</source>
        <translation>这个终端没有为 conda 做好设置</translation>
    </message>
    <message>
        <source>conda works only in a shell that has loaded its script. The shell says the same if conda was never installed.</source>
        <translation>conda 只能在加载了其脚本的终端中使用。如果从未安装 conda，终端也会这样提示。</translation>
    </message>
    <message>
        <source>Use the Anaconda Prompt, or run “conda init” for this shell and open a new window.</source>
        <translation>请使用 Anaconda Prompt，或为这个终端运行“conda init”后打开新窗口。</translation>
    </message>
    <message>
        <source>Run “conda init” by conda&apos;s full path, and open a new terminal. In a script, source conda&apos;s etc/profile.d/conda.sh first.</source>
        <translation>请用 conda 的完整路径运行“conda init”，再打开新终端。在脚本中，请先 source conda 的 etc/profile.d/conda.sh。</translation>
    </message>
    <message>
        <source>Run “conda init zsh” by conda&apos;s full path, and open a new terminal.</source>
        <translation>请用 conda 的完整路径运行“conda init zsh”，再打开新终端。</translation>
    </message>
    <message>
        <source>conda waits for its channel&apos;s terms</source>
        <translation>conda 在等待你接受频道条款</translation>
    </message>
    <message>
        <source>Anaconda&apos;s default channels have terms of service, and conda stops until they are accepted.</source>
        <translation>Anaconda 的默认频道有服务条款，接受之前 conda 不会继续。</translation>
    </message>
    <message>
        <source>Read them and run the “conda tos accept” lines in the message, or use conda-forge alone.</source>
        <translation>请阅读条款并运行提示中的“conda tos accept”命令，或只使用 conda-forge。</translation>
    </message>
    <message>
        <source>pip may not change the system&apos;s Python</source>
        <translation>pip 不能改动系统的 Python</translation>
    </message>
    <message>
        <source>The system relies on this Python, so it keeps pip out. Forcing pip can break the system&apos;s own tools.</source>
        <translation>系统依赖这个 Python，因此不允许 pip 改动。强行安装可能损坏系统自带的工具。</translation>
    </message>
    <message>
        <source>Make an environment, with “torchsetup install” or “python3 -m venv”, and activate it.</source>
        <translation>请用“torchsetup install”或“python3 -m venv”创建环境并激活。</translation>
    </message>
    <message>
        <source>git is missing</source>
        <translation>缺少 git</translation>
    </message>
    <message>
        <source>A package comes from a repository, which takes the program git.</source>
        <translation>有个包来自代码仓库，需要 git 程序。</translation>
    </message>
    <message>
        <source>Install git, and open a new window.</source>
        <translation>请安装 git，然后打开新窗口。</translation>
    </message>
    <message>
        <source>This ROCm build has no code for the Radeon</source>
        <translation>这个 ROCm 版本不支持该 Radeon 显卡</translation>
    </message>
    <message>
        <source>It lacks the card&apos;s gfx architecture, although torch.cuda.is_available() says True. Integrated graphics beside a supported card can cause it too.</source>
        <translation>它不包含该显卡的 gfx 架构，尽管 torch.cuda.is_available() 返回 True。受支持的显卡旁有核显时也可能如此。</translation>
    </message>
    <message>
        <source>The card&apos;s gfx name is not in torch.cuda.get_arch_list().</source>
        <translation>显卡的 gfx 名称不在 torch.cuda.get_arch_list() 中。</translation>
    </message>
    <message>
        <source>Take a build that lists the card, and hide integrated graphics with HIP_VISIBLE_DEVICES. On Linux, HSA_OVERRIDE_GFX_VERSION (10.3.0 for RX 6000, 11.0.0 for RX 7000) often works, though AMD does not support it. An RX 580 needs the CPU build.</source>
        <translation>请选用支持该显卡的版本，并用 HIP_VISIBLE_DEVICES 隐藏核显。在 Linux 上设置 HSA_OVERRIDE_GFX_VERSION（RX 6000 为 10.3.0，RX 7000 为 11.0.0）通常可行，但 AMD 不提供支持。RX 580 只能用 CPU 版。</translation>
    </message>
    <message>
        <source>Take AMD&apos;s build for the card&apos;s gfx family, and hide integrated graphics with HIP_VISIBLE_DEVICES. A card that AMD does not list needs the CPU build.</source>
        <translation>请选用 AMD 为该显卡 gfx 系列提供的版本，并用 HIP_VISIBLE_DEVICES 隐藏核显。AMD 未列出的显卡只能用 CPU 版。</translation>
    </message>
    <message>
        <source>This PyTorch is not built for Intel GPUs</source>
        <translation>这个 PyTorch 不支持 Intel 显卡</translation>
    </message>
    <message>
        <source>The program asks for the device “xpu”, and torch is a CPU or CUDA build.</source>
        <translation>程序要求使用设备“xpu”，而 torch 是 CPU 版或 CUDA 版。</translation>
    </message>
    <message>
        <source>torch.__version__ does not end in “+xpu”.</source>
        <translation>torch.__version__ 不以“+xpu”结尾。</translation>
    </message>
    <message>
        <source>There is no Intel GPU here, so have the program ask for “cuda” or “cpu” in place of “xpu”.</source>
        <translation>这里没有 Intel 显卡，请让程序使用“cuda”或“cpu”，而不是“xpu”。</translation>
    </message>
    <message>
        <source>PyTorch finds no Intel GPU</source>
        <translation>PyTorch 找不到 Intel 显卡</translation>
    </message>
    <message>
        <source>The build is the right one, but the driver is missing or old, or the graphics are older than Arc.</source>
        <translation>版本没错，但驱动缺失或太旧，或者显卡比 Arc 更旧。</translation>
    </message>
    <message>
        <source>Install Intel&apos;s current graphics driver, on Linux with its Level Zero packages. For older graphics, use the device “cpu”.</source>
        <translation>请安装 Intel 最新的显卡驱动，Linux 上还需 Level Zero 软件包。更旧的显卡请使用设备“cpu”。</translation>
    </message>
    <message>
        <source>The module is in another environment</source>
        <translation>该模块在另一个环境中</translation>
    </message>
    <message>
        <source>It went into one Python, and the program runs in another. pip, the editor and a notebook&apos;s kernel can each use a different one.</source>
        <translation>它装进了一个 Python，而程序在另一个里运行。pip、编辑器和笔记本内核可能各用各的。</translation>
    </message>
    <message>
        <source>pip says that it is installed, in a folder that is not sys.prefix. The doctor, run on that computer, looks in each environment.</source>
        <translation>pip 说已经安装，但所在文件夹不是 sys.prefix。在那台电脑上运行诊断，会逐个环境查找。</translation>
    </message>
    <message>
        <source>Choose the environment that has it, or install it with “python -m pip” by the Python that runs. In a notebook, use %pip.</source>
        <translation>请选择装有它的环境，或用运行程序的那个 Python 执行“python -m pip”安装。在笔记本中请用 %pip。</translation>
    </message>
    <message>
        <source>A module is not installed</source>
        <translation>有个模块没有安装</translation>
    </message>
    <message>
        <source>The program imports a package that its Python does not have. A package&apos;s name may differ from its module&apos;s, and the module may also be a file of the project.</source>
        <translation>程序导入了它的 Python 中没有的包。包名可能与模块名不同，该模块也可能是项目自己的文件。</translation>
    </message>
    <message>
        <source>“pip list” does not show it in any environment.</source>
        <translation>任何环境的“pip list”中都没有它。</translation>
    </message>
    <message>
        <source>Install the project&apos;s requirements, or that package with “python -m pip install”. For a file of the project, start the program from the project&apos;s folder.</source>
        <translation>请安装项目的依赖，或用“python -m pip install”安装该包。如果是项目自己的文件，请在项目文件夹中启动程序。</translation>
    </message>
    <message>
        <source>The GPU&apos;s memory is full</source>
        <translation>显存不足</translation>
    </message>
    <message>
        <source>PyTorch works and reaches the GPU, but the model and its batch need more memory than is free.</source>
        <translation>PyTorch 正常，也用上了显卡，但模型和批次所需的显存超过了剩余量。</translation>
    </message>
    <message>
        <source>nvidia-smi shows the memory nearly full, and a smaller batch runs.</source>
        <translation>nvidia-smi 显示显存几乎占满，减小批次后能运行。</translation>
    </message>
    <message>
        <source>Lower the batch size or the input&apos;s size, and close other programs and notebooks that hold the GPU. Mixed precision helps, and so does torch.no_grad() when evaluating.</source>
        <translation>请减小批大小或输入尺寸，并关闭占用显卡的其他程序和笔记本。混合精度以及评估时使用 torch.no_grad() 也有帮助。</translation>
    </message>
    <message>
        <source>The checkpoint is damaged or is none</source>
        <translation>模型文件已损坏或不是模型文件</translation>
    </message>
    <message>
        <source>Its download or its saving was cut short, or the file is a Git LFS pointer or a web page.</source>
        <translation>它的下载或保存中断了，或者该文件只是 Git LFS 指针或网页。</translation>
    </message>
    <message>
        <source>The file is smaller than its source says, or opens as text.</source>
        <translation>文件比来源标注的小，或者能当作文本打开。</translation>
    </message>
    <message>
        <source>Compare the file&apos;s size with its source&apos;s, and download it again. In a clone, run “git lfs pull”.</source>
        <translation>请核对文件大小与来源是否一致，然后重新下载。如果是克隆的仓库，请运行“git lfs pull”。</translation>
    </message>
    <message>
        <source>The script starts workers without a main guard</source>
        <translation>脚本没有 main 保护就启动了子进程</translation>
    </message>
    <message>
        <source>On Windows and macOS each DataLoader worker imports the script again.</source>
        <translation>在 Windows 和 macOS 上，每个 DataLoader 子进程都会重新导入脚本。</translation>
    </message>
    <message>
        <source>Put the script&apos;s work under “if __name__ == &apos;__main__&apos;:”, or set num_workers=0.</source>
        <translation>请把脚本的主体放到“if __name__ == &apos;__main__&apos;:”之下，或设置 num_workers=0。</translation>
    </message>
    <message>
        <source>The DataLoader&apos;s shared memory is full</source>
        <translation>DataLoader 的共享内存不足</translation>
    </message>
    <message>
        <source>Workers pass batches through /dev/shm, which has only 64 MB in a container by default.</source>
        <translation>子进程通过 /dev/shm 传递批次，而容器中它默认只有 64 MB。</translation>
    </message>
    <message>
        <source>Start the container with --shm-size=8g, or lower num_workers.</source>
        <translation>请用 --shm-size=8g 启动容器，或减小 num_workers。</translation>
    </message>
    <message>
        <source>Since PyTorch 2.6, torch.load reads only tensors by default. If you trust the file&apos;s source, pass weights_only=False, which lets the file run code. Or update the library that loads it, or use torch 2.5.</source>
        <translation>从 PyTorch 2.6 起，torch.load 默认只读取张量。如果你信任文件来源，可传入 weights_only=False，这会允许文件执行代码。或者更新加载它的库，或使用 torch 2.5。</translation>
    </message>
    <message>
        <source>torchvision 0.17 removed that module. Import from torchvision.transforms.functional in its place, or use torch 2.1 with torchvision 0.16.</source>
        <translation>torchvision 0.17 删除了该模块。请改从 torchvision.transforms.functional 导入，或使用 torch 2.1 和 torchvision 0.16。</translation>
    </message>
    <message>
        <source>“python --version” fails in the same window.</source>
        <translation>在同一个窗口中“python --version”运行失败。</translation>
    </message>
    <message>
        <source>The file is smaller than its source says.</source>
        <translation>文件比来源标注的小。</translation>
    </message>
    <message>
        <source>Install &quot;setuptools&lt;81&quot;. Later releases no longer have pkg_resources.</source>
        <translation>请安装 &quot;setuptools&lt;81&quot;。更新的版本不再包含 pkg_resources。</translation>
    </message>
    <message>
        <source>%1 cannot be repaired in full.</source>
        <translation>无法完全修复 %1。</translation>
    </message>
    <message>
        <source>The error in the text is not known, so it may have another cause.</source>
        <translation>文本中的报错无法识别，它可能另有原因。</translation>
    </message>
    <message>
        <source>It holds no kernels for %1.</source>
        <translation>里面没有适用于 %1 的内核。</translation>
    </message>
    <message>
        <source>TorchSetup sets up PyTorch for this PC&apos;s GPU, and proves that it computes.</source>
        <translation>TorchSetup 为本机的显卡装好 PyTorch，并用实际计算来验证。</translation>
    </message>
    <message>
        <source>%1 is set to “%2”.</source>
        <translation>%1 被设成了“%2”。</translation>
    </message>
    <message>
        <source>%1 has no driver of its maker&apos;s.</source>
        <translation>%1 还没有安装厂商的驱动。</translation>
    </message>
    <message>
        <source>Intel&apos;s compute runtime is not installed.</source>
        <translation>没有安装 Intel 的计算运行库。</translation>
    </message>
    <message>
        <source>This account cannot open the device files of %1.</source>
        <translation>当前账户无法打开 %1 的设备文件。</translation>
    </message>
    <message>
        <source>%1 has no kernels for %2.</source>
        <translation>%1 没有适用于 %2 的内核。</translation>
    </message>
    <message>
        <source>PyTorch sees %1 beside %2.</source>
        <translation>除了 %2，PyTorch 还能看到 %1。</translation>
    </message>
    <message>
        <source>The machine file has no “gpus” list. For a PC without a graphics card, write &quot;gpus&quot;: [].</source>
        <translation>机器描述文件缺少“gpus”列表。没有显卡的电脑请写 &quot;gpus&quot;: []。</translation>
    </message>
    <message>
        <source>pin the variant; rocm (AMD) and xpu (Intel) are experimental</source>
        <translation>指定类型；rocm（AMD）和 xpu（Intel）是实验性的</translation>
    </message>
    <message>
        <source>%1 has kernels only for a close relative of the card.</source>
        <translation>%1 只有相近型号显卡的内核。</translation>
    </message>
    <message>
        <source>%1 is made for Windows 11.</source>
        <translation>%1 是为 Windows 11 制作的。</translation>
    </message>
    <message>
        <source>No %1 GPU was found, so PyTorch will compute on the CPU.</source>
        <translation>没有找到 %1 显卡，PyTorch 将使用 CPU 计算。</translation>
    </message>
    <message>
        <source>This build cannot use %1, so PyTorch will compute on the CPU.</source>
        <translation>这个版本无法使用 %1，PyTorch 将使用 CPU 计算。</translation>
    </message>
    <message>
        <source>Get %1&apos;s newest driver from %2, install it, and restart the computer.</source>
        <translation>请从 %2 下载 %1 的最新驱动，安装后重启电脑。</translation>
    </message>
    <message>
        <source>WSL uses the driver of Windows, so do this there.</source>
        <translation>WSL 使用 Windows 的驱动，所以请在 Windows 里操作。</translation>
    </message>
    <message>
        <source>%1 is disabled. Enable it in Device Manager.</source>
        <translation>%1 已被禁用。请在设备管理器中启用它。</translation>
    </message>
    <message>
        <source>This build needs a recent driver.</source>
        <translation>这个版本需要较新的驱动。</translation>
    </message>
    <message>
        <source>The driver is installed.</source>
        <translation>已安装驱动。</translation>
    </message>
    <message>
        <source>Driver %1 is installed.</source>
        <translation>已安装驱动 %1。</translation>
    </message>
    <message>
        <source>The kernel&apos;s %1 driver does not run this card. Update the kernel and its firmware with your distribution&apos;s own packages, then restart the computer.</source>
        <translation>Linux 内核的 %1 驱动没有接管这张显卡。请用发行版自己的软件包更新内核和固件，然后重启电脑。</translation>
    </message>
    <message>
        <source>The card needs the kernel&apos;s %1 driver, which current distributions include.</source>
        <translation>这张显卡需要 Linux 内核的 %1 驱动，较新的发行版都已自带。</translation>
    </message>
    <message>
        <source>Install Intel&apos;s compute runtime, which Debian and Ubuntu call %1.</source>
        <translation>请安装 Intel 的计算运行库，它在 Debian 和 Ubuntu 里叫 %1。</translation>
    </message>
    <message>
        <source>To use the GPU, your account must be in these groups: %1. Join them, then log out and in again. A container must be given the GPU&apos;s devices.</source>
        <translation>要使用显卡，你的账户必须属于这些用户组：%1。加入后请注销并重新登录。如果在容器里，还要把显卡设备交给容器。</translation>
    </message>
    <message>
        <source>The kernel&apos;s %1 driver runs the card, and your account may use it.</source>
        <translation>Linux 内核的 %1 驱动已接管显卡，你的账户也有权使用它。</translation>
    </message>
    <message>
        <source>Support for %1 GPUs is experimental: it has not been tried on a real card. Verification shows whether it works here.</source>
        <translation>对 %1 显卡的支持是实验性的，还没有在真实的显卡上试过。能否在本机使用，以验证结果为准。</translation>
    </message>
    <message>
        <source>The %1 build is installed all the same.</source>
        <translation>仍然会安装 %1 版本。</translation>
    </message>
    <message>
        <source>It would get in the way of %1.</source>
        <translation>它会妨碍 %1。</translation>
    </message>
    <message>
        <source>HIP_VISIBLE_DEVICES is set for this environment alone, so that PyTorch sees only %1.</source>
        <translation>将只为这个环境设置 HIP_VISIBLE_DEVICES，让 PyTorch 只看到 %1。</translation>
    </message>
    <message>
        <source>TorchSetup does not know %1, so this build is a best guess that verification must confirm.</source>
        <translation>TorchSetup 不认识 %1，所以这个版本只是推测，要以验证结果为准。</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION=%1 is set for this environment alone, so that the card runs those of a close relative.</source>
        <translation>将只为这个环境设置 HSA_OVERRIDE_GFX_VERSION=%1，让显卡使用相近型号的内核。</translation>
    </message>
    <message>
        <source>You have set HSA_OVERRIDE_GFX_VERSION to “%1”, which can keep this build from working. Remove it from your shell&apos;s settings.</source>
        <translation>你把 HSA_OVERRIDE_GFX_VERSION 设成了“%1”，这可能导致这个版本无法工作。请把它从 shell 的设置中删除。</translation>
    </message>
    <message>
        <source>%1 supports this build on Windows 11 only. It may not work on Windows 10.</source>
        <translation>%1 只在 Windows 11 上支持这个版本，它在 Windows 10 上可能无法使用。</translation>
    </message>
    <message>
        <source>To try that experimental build, add --variant %1.</source>
        <translation>要试用这个实验性的版本，请加上 --variant %1。</translation>
    </message>
    <message>
        <source>To try that experimental build, choose the card on the Driver page.</source>
        <translation>要试用这个实验性的版本，请在“显卡驱动”页选择这张显卡。</translation>
    </message>
    <message>
        <source>No %1 build for %2 fits the chosen release, Python and sources.</source>
        <translation>在所选的 PyTorch 版本、Python 和下载源下，没有适用于 %2 的 %1 版本。</translation>
    </message>
    <message>
        <source>%1 can compute with PyTorch&apos;s %2 build.</source>
        <translation>%1 可以用 PyTorch 的 %2 版本计算。</translation>
    </message>
    <message>
        <source>No %1 build is known to have kernels for %2.</source>
        <translation>已知的 %1 版本都没有适用于 %2 的内核。</translation>
    </message>
    <message>
        <source>For a card that is newer than TorchSetup, try --variant %1.</source>
        <translation>如果显卡比 TorchSetup 还新，可以试试 --variant %1。</translation>
    </message>
    <message>
        <source>No %1 build has kernels for %2 on %3.</source>
        <translation>在 %3 上，没有哪个 %1 版本带有适用于 %2 的内核。</translation>
    </message>
    <message>
        <source>%1 is the best available build for %2.</source>
        <translation>%1 是目前最适合 %2 的版本。</translation>
    </message>
    <message>
        <source>CUDA is for NVIDIA&apos;s cards. The %1 build brings %2&apos;s own libraries.</source>
        <translation>CUDA 只用于 NVIDIA 显卡。%1 版本自带 %2 自己的库。</translation>
    </message>
    <message>
        <source>cuDNN is for NVIDIA&apos;s cards. The %1 build brings %2 in its place.</source>
        <translation>cuDNN 只用于 NVIDIA 显卡。%1 版本自带 %2 来代替它。</translation>
    </message>
    <message>
        <source>Your own variables stay as they are. The environment&apos;s Python alone gets %1.</source>
        <translation>你自己的环境变量保持不变。只有这个环境里的 Python 会得到 %1。</translation>
    </message>
    <message>
        <source>To do without the GPU, choose another variant (--variant %1).</source>
        <translation>如果不用显卡，请选择其他类型（--variant %1）。</translation>
    </message>
    <message>
        <source>%1 comes only as wheels, not from a conda channel.</source>
        <translation>%1 只有 wheel，conda 频道里没有。</translation>
    </message>
    <message>
        <source>%1 GPU</source>
        <translation>%1 显卡</translation>
    </message>
    <message>
        <source>%1, driver %2</source>
        <translation>%1，驱动 %2</translation>
    </message>
    <message>
        <source>%1 (no driver)</source>
        <translation>%1（没有驱动）</translation>
    </message>
    <message>
        <source>“%1” is for %2 GPUs, and none was found.</source>
        <translation>“%1”用于 %2 显卡，但没有找到这样的显卡。</translation>
    </message>
    <message>
        <source>Name a variant for this PC with --variant, or correct that line.</source>
        <translation>请用 --variant 指定适合本机的类型，或改正那一行。</translation>
    </message>
    <message>
        <source>Correct that line.</source>
        <translation>请改正那一行。</translation>
    </message>
    <message>
        <source>Write cpu, a CUDA variant such as cu126, xpu, rocm, or a ROCm variant such as rocm7.2.</source>
        <translation>请写 cpu、cu126 这样的 CUDA 类型、xpu、rocm，或 rocm7.2 这样的 ROCm 类型。</translation>
    </message>
    <message>
        <source>Choose another build, or the CPU build.</source>
        <translation>请选择其他版本，或 CPU 版本。</translation>
    </message>
    <message>
        <source>Building it needs setuptools. Put that wheel in the same folder, or gather everything on a connected PC with “torchsetup bundle”.</source>
        <translation>构建它需要 setuptools。请把它的 wheel 放进同一个文件夹，或在能联网的电脑上用“torchsetup bundle”收集全部文件。</translation>
    </message>
    <message>
        <source>PyTorch brings the Triton that is made for this GPU.</source>
        <translation>PyTorch 自带适合这种显卡的 Triton。</translation>
    </message>
    <message>
        <source>Its builds are for CUDA, and do not work with PyTorch %1.</source>
        <translation>它的版本都是为 CUDA 制作的，不能与 PyTorch %1 一起使用。</translation>
    </message>
    <message>
        <source>PyTorch brings the GPU libraries that it needs.</source>
        <translation>PyTorch 自带所需的显卡运算库。</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s driver, Toolkit and cuDNN are left out, since %1 does not use them.</source>
        <translation>%1 用不到 NVIDIA 的驱动、工具包和 cuDNN，所以不会安装它们。</translation>
    </message>
    <message>
        <source>Install %1&apos;s newest driver, restart the computer, and verify again.</source>
        <translation>请安装 %1 的最新驱动，重启电脑，再重新验证。</translation>
    </message>
    <message>
        <source>%1 hides some of the GPUs, and those were not checked.</source>
        <translation>%1 屏蔽了部分 GPU，这些 GPU 未经检查。</translation>
    </message>
    <message>
        <source>The GPU&apos;s driver does not answer.</source>
        <translation>显卡驱动没有响应。</translation>
    </message>
    <message>
        <source>This build is experimental. To do without the GPU, install the CPU build into the same folder with --variant cpu.</source>
        <translation>这个版本是实验性的。如果不用显卡，请用 --variant cpu 把 CPU 版本安装到同一个文件夹。</translation>
    </message>
    <message>
        <source>This build is experimental, and you can do without the GPU.</source>
        <translation>这个版本是实验性的，你也可以不用显卡。</translation>
    </message>
    <message>
        <source>No graphics card</source>
        <translation>没有显卡</translation>
    </message>
    <message>
        <source>Compute on</source>
        <translation>计算设备</translation>
    </message>
    <message>
        <source>AMD (experimental)</source>
        <translation>AMD（实验性）</translation>
    </message>
    <message>
        <source>Intel (experimental)</source>
        <translation>Intel（实验性）</translation>
    </message>
    <message>
        <source>The driver is how the system talks to the graphics card. It is all that PyTorch needs from the card&apos;s maker.</source>
        <translation>系统靠驱动来使用显卡。运行 PyTorch 时，需要从显卡厂商安装的只有驱动。</translation>
    </message>
    <message>
        <source>Open %1&apos;s driver page</source>
        <translation>打开 %1 驱动下载页</translation>
    </message>
    <message>
        <source>Use the CPU build instead…</source>
        <translation>改用 CPU 版本…</translation>
    </message>
    <message>
        <source>TorchSetup sets up PyTorch for this PC&apos;s GPU. Nothing changes until you confirm.</source>
        <translation>TorchSetup 为本机的显卡装好 PyTorch。在你确认之前，不会改动任何东西。</translation>
    </message>
    <message>
        <source>Use the CPU build and the device “cpu”. For a recent AMD or Intel GPU, “torchsetup install” offers an experimental build.</source>
        <translation>请使用 CPU 版本和设备 “cpu”。如果是较新的 AMD 或 Intel 显卡，“torchsetup install” 可以提供实验性的版本。</translation>
    </message>
    <message>
        <source>With an Arc or Core Ultra GPU, run “torchsetup install --variant xpu” for this environment. With any other, stop asking for “xpu”.</source>
        <translation>如果是 Arc 或 Core Ultra 显卡，请对这个环境运行 “torchsetup install --variant xpu”。其他显卡请不要再使用 “xpu”。</translation>
    </message>
    <message>
        <source>The kernels for this Radeon are not installed</source>
        <translation>没有安装这张 Radeon 显卡的内核包</translation>
    </message>
    <message>
        <source>AMD&apos;s own builds keep each GPU&apos;s kernels in a package of their own. Without it, torch loads and sees the card, and every computation fails.</source>
        <translation>AMD 自己的版本把每种显卡的内核放在单独的包里。缺少它时，torch 能加载也能看到显卡，但所有计算都会失败。</translation>
    </message>
    <message>
        <source>“pip list” shows rocm-sdk-core, and no amd-torch-device package with the card&apos;s gfx name.</source>
        <translation>“pip list” 里有 rocm-sdk-core，却没有带这张显卡 gfx 名称的 amd-torch-device 包。</translation>
    </message>
    <message>
        <source>Install torch again with the card&apos;s extra, such as torch[device-gfx1100]. “torchsetup doctor --fix” does that.</source>
        <translation>带上这张显卡的附加项重新安装 torch，例如 torch[device-gfx1100]。“torchsetup doctor --fix” 可以完成。</translation>
    </message>
    <message>
        <source>PyTorch finds no AMD GPU</source>
        <translation>PyTorch 找不到 AMD 显卡</translation>
    </message>
    <message>
        <source>It is a ROCm build, but the driver is missing or old, or this account may not use the card.</source>
        <translation>这是 ROCm 版本，但驱动缺失或过旧，或者当前账户无权使用显卡。</translation>
    </message>
    <message>
        <source>On Windows, install AMD&apos;s newest Adrenalin driver. On Linux, join the groups render and video, and log in again. A container needs /dev/kfd and /dev/dri.</source>
        <translation>在 Windows 上请安装 AMD 最新的 Adrenalin 驱动。在 Linux 上请加入 render 和 video 组并重新登录。容器需要 /dev/kfd 和 /dev/dri。</translation>
    </message>
    <message>
        <source>This account may not use the GPU</source>
        <translation>当前账户无权使用显卡</translation>
    </message>
    <message>
        <source>Linux opens AMD&apos;s and Intel&apos;s GPUs only to members of the groups that own /dev/kfd and /dev/dri.</source>
        <translation>Linux 只允许 /dev/kfd 和 /dev/dri 所属组的成员使用 AMD 和 Intel 显卡。</translation>
    </message>
    <message>
        <source>Run “sudo usermod -aG render,video $USER”, then log out and in again.</source>
        <translation>运行 “sudo usermod -aG render,video $USER”，然后注销并重新登录。</translation>
    </message>
    <message>
        <source>A variable makes the Radeon pass for another</source>
        <translation>一个环境变量让 Radeon 显卡冒充了别的型号</translation>
    </message>
    <message>
        <source>HSA_OVERRIDE_GFX_VERSION is left over from another install, and makes ROCm load kernels that do not fit this card or build.</source>
        <translation>HSA_OVERRIDE_GFX_VERSION 是以前安装时留下的，它让 ROCm 加载不适合这张显卡或这个版本的内核。</translation>
    </message>
    <message>
        <source>Remove it from your shell&apos;s settings, such as ~/.bashrc, and open a new terminal. TorchSetup sets it for an environment that needs it.</source>
        <translation>请把它从 shell 的设置（例如 ~/.bashrc）中删除，再打开新的终端。需要它的环境会由 TorchSetup 设置。</translation>
    </message>
    <message>
        <source>Another AMD GPU gets in the card&apos;s way</source>
        <translation>另一个 AMD 显卡妨碍了主显卡</translation>
    </message>
    <message>
        <source>A processor&apos;s built-in GPU, or an older card, can be PyTorch&apos;s first device, and can crash it even when the program asks for the other.</source>
        <translation>处理器的核显或较旧的显卡可能成为 PyTorch 的第一个设备，即使程序指定了另一张显卡也可能因此崩溃。</translation>
    </message>
    <message>
        <source>Set HIP_VISIBLE_DEVICES to the card&apos;s number, and plug the monitor into the card. “torchsetup doctor --fix” sets it for this environment.</source>
        <translation>把 HIP_VISIBLE_DEVICES 设为主显卡的编号，并把显示器接到主显卡上。“torchsetup doctor --fix” 会为这个环境设置它。</translation>
    </message>
    <message>
        <source>Another oneAPI runtime is loaded in place of PyTorch&apos;s</source>
        <translation>加载了另一套 oneAPI 运行库，而不是 PyTorch 自带的</translation>
    </message>
    <message>
        <source>The XPU build brings its own SYCL libraries, and those of another release come first on the library path.</source>
        <translation>XPU 版本自带 SYCL 库，但库路径里排在前面的是另一个版本的库。</translation>
    </message>
    <message>
        <source>Do not run oneAPI&apos;s setvars script in this terminal, and take oneAPI&apos;s folders off LD_LIBRARY_PATH, or off PATH on Windows.</source>
        <translation>不要在这个终端里运行 oneAPI 的 setvars 脚本，并把 oneAPI 的文件夹从 LD_LIBRARY_PATH（Windows 上是 PATH）中去掉。</translation>
    </message>
    <message>
        <source>This Intel GPU cannot compute in float64</source>
        <translation>这个 Intel 显卡不能用 float64 计算</translation>
    </message>
    <message>
        <source>The install is sound. Arc A cards have no double precision, and NumPy&apos;s arrays are float64 unless told otherwise.</source>
        <translation>安装没有问题。Arc A 系列显卡不支持双精度，而 NumPy 数组默认是 float64。</translation>
    </message>
    <message>
        <source>Convert tensors with .float() before moving them to “xpu”, or do that part on the CPU.</source>
        <translation>先用 .float() 转换张量再移到 “xpu”，或者在 CPU 上完成这部分计算。</translation>
    </message>
    <message>
        <source>This is for NVIDIA&apos;s cards alone, so PyTorch for {otherMaker} needs none of it. The versions are examples.</source>
        <translation>这只适用于 NVIDIA 显卡，{otherMaker} 版的 PyTorch 完全不需要。图中的版本只是示例。</translation>
    </message>
    <message>
        <source>Support for {otherMaker} GPUs is experimental. The pictures are drawn for this PC, and the real windows may look different.</source>
        <translation>对 {otherMaker} 显卡的支持是实验性的。图片按本机情况绘制，实际窗口可能有所不同。</translation>
    </message>
    <message>
        <source>Device Manager</source>
        <translation>设备管理器</translation>
    </message>
    <message>
        <source>Disk drives</source>
        <translation>磁盘驱动器</translation>
    </message>
    <message>
        <source>Display adapters</source>
        <translation>显示适配器</translation>
    </message>
    <message>
        <source>Keyboards</source>
        <translation>键盘</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Driver Version: {driver}</source>
        <translation>驱动程序版本: {driver}</translation>
    </message>
    <message>
        <source>Right-click the Start button, choose Device Manager, and open Display adapters.</source>
        <translation>右键单击“开始”按钮，选择“设备管理器”，展开“显示适配器”。</translation>
    </message>
    <message>
        <source>Double-click your card. If it is called Microsoft Basic Display Adapter, it has no driver of {otherMaker}&apos;s yet.</source>
        <translation>双击你的显卡。如果它显示为“Microsoft 基本显示适配器”，说明还没有安装 {otherMaker} 的驱动。</translation>
    </message>
    <message>
        <source>The Driver tab has the version.</source>
        <translation>“驱动程序”选项卡里有版本号。</translation>
    </message>
    <message>
        <source>Drivers and Support for Processors and Graphics</source>
        <translation>处理器与显卡的驱动程序和支持</translation>
    </message>
    <message>
        <source>Check that the page is for your card, {product}.</source>
        <translation>确认页面对应你的显卡 {product}。</translation>
    </message>
    <message>
        <source>Take the newest driver. The one that came with the PC is often too old for PyTorch.</source>
        <translation>下载最新的驱动。电脑出厂自带的驱动对 PyTorch 来说往往太旧。</translation>
    </message>
    <message>
        <source>Do this in Windows. WSL uses Windows&apos; driver.</source>
        <translation>请在 Windows 里操作。WSL 使用 Windows 的驱动。</translation>
    </message>
    <message>
        <source>The HIP SDK is not needed: PyTorch brings ROCm with it.</source>
        <translation>不需要 HIP SDK：PyTorch 自带 ROCm。</translation>
    </message>
    <message>
        <source>oneAPI is not needed: PyTorch brings its libraries with it.</source>
        <translation>不需要 oneAPI：PyTorch 自带所需的库。</translation>
    </message>
    <message>
        <source>Run the downloaded file, allow it to make changes, and keep its defaults.</source>
        <translation>运行下载的文件，允许它进行更改，并保留默认选项。</translation>
    </message>
    <message>
        <source>It must say amdgpu, which comes with the kernel. ROCm need not be installed: PyTorch brings it.</source>
        <translation>这里必须是 amdgpu，它随内核提供。不需要安装 ROCm：PyTorch 自带。</translation>
    </message>
    <message>
        <source>It must say xe or i915, which come with the kernel. A new card needs a recent kernel.</source>
        <translation>这里必须是 xe 或 i915，它们随内核提供。新显卡需要较新的内核。</translation>
    </message>
    <message>
        <source>Install the runtime</source>
        <translation>安装运行库</translation>
    </message>
    <message>
        <source>These packages let programs compute on the card. Other distributions call them intel-compute-runtime and level-zero.</source>
        <translation>这些软件包让程序能在显卡上计算。其他发行版里它们叫 intel-compute-runtime 和 level-zero。</translation>
    </message>
    <message>
        <source>Join the groups</source>
        <translation>加入用户组</translation>
    </message>
    <message>
        <source>Only members of these groups may compute on the card. Run the first command below, then log out and in again.</source>
        <translation>只有这些组的成员才能在显卡上计算。运行下面第一条命令，然后注销并重新登录。</translation>
    </message>
    <message>
        <source>The second command must now list render.</source>
        <translation>现在第二条命令的输出里应该有 render。</translation>
    </message>
    <message>
        <source>for {otherMaker} GPUs</source>
        <translation>用于 {otherMaker} 显卡</translation>
    </message>
    <message>
        <source>The build: “rocm” is for AMD&apos;s GPUs and “xpu” for Intel&apos;s. One with “cu” or “cpu” cannot use this card.</source>
        <translation>版本类型：“rocm” 用于 AMD 显卡，“xpu” 用于 Intel 显卡。带 “cu” 或 “cpu” 的版本不能使用这张显卡。</translation>
    </message>
    <message>
        <source>PyTorch calls an AMD GPU “cuda” too, so programs that were written for NVIDIA&apos;s need no change.</source>
        <translation>PyTorch 把 AMD 显卡也叫作 “cuda”，所以为 NVIDIA 显卡写的程序不用修改。</translation>
    </message>
    <message>
        <source>The index that has %1 does not answer.</source>
        <translation>提供 %1 的软件源没有响应。</translation>
    </message>
    <message>
        <source>%1 does the same on the CPU.</source>
        <translation>%1 可以在 CPU 上完成同样的工作。</translation>
    </message>
    <message>
        <source>Which driver this build needs is not known, so update it if verification fails.</source>
        <translation>不清楚这个版本需要多新的驱动，如果验证失败，请更新驱动。</translation>
    </message>
    <message>
        <source>On Linux, run “./torchsetup install --from .” in it.</source>
        <translation>在 Linux 上，进入离线包并运行“./torchsetup install --from .”。</translation>
    </message>
    <message>
        <source>Copy torchsetup-linux-x86_64.tar.gz into it, which was not at hand here.</source>
        <translation>请把 torchsetup-linux-x86_64.tar.gz 复制到离线包里，本机没有找到这个文件。</translation>
    </message>
    <message>
        <source>On Linux, unpack torchsetup-linux-x86_64.tar.gz, then run its “torchsetup install --from” with the bundle&apos;s path.</source>
        <translation>在 Linux 上，先解压 torchsetup-linux-x86_64.tar.gz，再运行其中的“torchsetup install --from”，后面跟上离线包的路径。</translation>
    </message>
    <message>
        <source>TorchSetup&apos;s catalog of builds dates from %1, so it may not know the newest PyTorch or GPUs.</source>
        <translation>TorchSetup 的版本目录更新于 %1，可能不包含最新的 PyTorch 和显卡。</translation>
    </message>
    <message>
        <source>Download the newest TorchSetup from where you got this one.</source>
        <translation>请到当初下载本程序的地方获取最新的 TorchSetup。</translation>
    </message>
    <message>
        <source>Download the newest TorchSetup from %1.</source>
        <translation>请到 %1 下载最新的 TorchSetup。</translation>
    </message>
    <message>
        <source>Or take only that release&apos;s catalog.json, and name it with --catalog.</source>
        <translation>也可以只下载该版本的 catalog.json，再用 --catalog 指定它。</translation>
    </message>
    <message>
        <source>There is no display for the window. In a terminal, “torchsetup install” does the same.</source>
        <translation>没有可用的图形界面。在终端里运行“torchsetup install”可以完成同样的事。</translation>
    </message>
</context>
</TS>
