#include "platform/platform.h"
#include "platform/windows/win32.h"

#include <QWinEventNotifier>

namespace ts::platform {

namespace {

/// We wait for a child ourselves. Qt's notifier of its end would be cancelled just as it fires, and Wine then calls it
/// after it is freed.
void dropEndNotifier(const QProcess& process) {
    if (auto* notifier = process.findChild<QWinEventNotifier*>(); notifier != nullptr)
        notifier->setEnabled(false);
}

} // namespace

struct ProcessTree::Data {
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    QProcess* process = nullptr;
    PROCESS_INFORMATION* child = nullptr;
};

ProcessTree::ProcessTree(QProcess& process) : m_data(new Data) {
    m_data->process = &process;
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(m_data->job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments* arguments) {
        // Suspended, so that it starts nothing before it is in the job.
        arguments->flags |= CREATE_NO_WINDOW | CREATE_SUSPENDED;
        m_data->child = arguments->processInformation;
    });
}

ProcessTree::~ProcessTree() {
    CloseHandle(m_data->job);
}

void ProcessTree::adopt() {
    dropEndNotifier(*m_data->process);
    AssignProcessToJobObject(m_data->job, m_data->child->hProcess);
    ResumeThread(m_data->child->hThread);
}

void ProcessTree::kill() {
    TerminateJobObject(m_data->job, 1);
}

std::optional<int> handOver(const QString& program, const QStringList& arguments,
                            const QProcessEnvironment& variables) {
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    process.start(program, arguments);
    if (!process.waitForStarted())
        return std::nullopt;
    dropEndNotifier(process);
    process.waitForFinished(-1);
    return process.exitCode();
}

} // namespace ts::platform
