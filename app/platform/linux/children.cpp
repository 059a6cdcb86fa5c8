#include "platform/platform.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <QFile>

#include <csignal>
#include <vector>

namespace ts::platform {

struct ProcessTree::Data {
    QProcess& process;
    pid_t group = 0;
};

ProcessTree::ProcessTree(QProcess& process) : m_data(new Data{process}) {
    process.setChildProcessModifier([] {
        setsid();
        prctl(PR_SET_PDEATHSIG, SIGKILL);
    });
}

ProcessTree::~ProcessTree() = default;

void ProcessTree::adopt() {
    m_data->group = static_cast<pid_t>(m_data->process.processId());
}

void ProcessTree::kill() {
    if (m_data->group > 0)
        ::kill(-m_data->group, SIGKILL);
}

std::optional<int> handOver(const QString& program, const QStringList& arguments,
                            const QProcessEnvironment& variables) {
    QByteArrayList words = mapped(QStringList{program} + arguments, QFile::encodeName);
    QByteArrayList assignments = mapped(variables.toStringList(), QFile::encodeName);
    const auto pointersTo = [](QByteArrayList& texts) {
        std::vector<char*> pointers;
        for (QByteArray& text : texts)
            pointers.push_back(text.data());
        pointers.push_back(nullptr);
        return pointers;
    };
    // Unlike execve, this has the shell read a script that names no interpreter.
    execvpe(words.first().constData(), pointersTo(words).data(), pointersTo(assignments).data());
    return std::nullopt;
}

} // namespace ts::platform
