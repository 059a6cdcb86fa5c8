#include "env/install.h"

#include <QDir>

namespace ts {

void makeVenv(const QString& env, const Python& base, Transaction& transaction, const Task& task) {
    // venv writes over these, but keeps links that are there, even to a Python that is gone.
    QStringList earlier{env + "/pyvenv.cfg", env + "/.gitignore"};
    const QDir scripts = QFileInfo(platform::pythonIn(env)).dir();
    for (const QFileInfo& file : scripts.entryInfoList(
             {"python", "python3", "python3.*", "python.exe", "pythonw.exe", "activate*", "deactivate.bat"},
             QDir::Files | QDir::System))
        earlier << file.filePath();
    if (base.path.startsWith(env + '/'))
        transaction.preserve(earlier);
    else
        transaction.setAside(earlier);
    // venv refuses a link as its folder.
    const QString folder = QFileInfo(env).isSymbolicLink() ? QFileInfo(env).canonicalFilePath() : env;
    transaction.fill(env, {}, [&] {
        const Outcome outcome = run({.program = base.path,
                                     .arguments = {"-I", "-X", "utf8", "-m", "venv", "--without-pip", folder},
                                     .logName = "venv"},
                                    task);
        if (!outcome.ok())
            throw toolFailure(outcome, Text::tr("The environment could not be made."));
    });
}

} // namespace ts
