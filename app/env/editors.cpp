#include "env/editors.h"

#include "env/activation.h"
#include "env/guard.h"
#include "journal/tree.h"
#include "support/files.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ts {
namespace {

/// Tells apart two environments of one name.
QString pathMark(const QString& env) {
    return platform::Sha256::of((platform::os() == Os::Windows ? env.toLower() : env).toUtf8()).left(6);
}

QDir kernelsFolder() {
    return userPath(platform::jupyterDataFolder()) + "/kernels";
}

/// Jupyter takes only ASCII letters, digits and "-._" in a kernel's folder name.
QString kernelFile(const QString& env) {
    static const QRegularExpression other("[^a-z0-9]+");
    const QString name = "torchsetup-" + environmentName(env).toLower().left(40) + '-' + pathMark(env);
    return kernelsFolder().filePath(QString(name).replace(other, "-") + "/kernel.json");
}

QString freeKernelTitle(const QString& env) {
    const QString title = "PyTorch (" + environmentName(env) + ')';
    const auto hasIt = [&](const QString& kernel) {
        return readJson(kernelsFolder().filePath(kernel + "/kernel.json"))["display_name"] == title;
    };
    return std::ranges::any_of(kernelsFolder().entryList(QDir::Dirs), hasIt) ? "PyTorch (" + nativePath(env) + ')'
                                                                             : title;
}

/// With the environment's variables, "!pip install" in a notebook reaches the kernel's own pip and its guard.
QJsonObject kernelVariables(const Environment& env) {
    // Jupyter reads a value as a template, in which "$$" is a dollar sign.
    const auto literal = [](QString text) { return text.replace("$", "$$"); };
    const Toolchain tools = env.settings().toolchain.value_or(Toolchain());
    QJsonObject variables{
        {"PATH", literal(toolchainPath(tools) + activatedPath(env.folder)) + QDir::listSeparator() + "${PATH}"}};
    for (const auto& [name, value] : tools.variables.asKeyValueRange())
        variables[name] = literal(value);
    if (!tools.archList.isEmpty())
        variables["TORCH_CUDA_ARCH_LIST"] = tools.archList;
    if (const QString prefix = prefixVariable(env.folder); !prefix.isEmpty()) {
        variables[prefix] = literal(nativePath(env.folder));
        variables["UV_CONSTRAINT"] = constraintsUrl(env.folder);
    }
    return variables;
}

QByteArray kernelSpec(const Environment& env) {
    // Of a kernel that is there, all stays but the variables of a toolchain.
    if (QJsonObject spec = readJson(kernelFile(env.folder)); QFile::exists(kernelFile(env.folder))) {
        if (spec.isEmpty() || !env.settings().toolchain)
            return readFile(kernelFile(env.folder));
        QVariantMap variables = spec.value("env").toObject().toVariantMap();
        variables.removeIf([](const auto& it) { return toolchainVariableNames().contains(it.key()); });
        variables.insert(kernelVariables(env).toVariantMap());
        spec["env"] = QJsonObject::fromVariantMap(variables);
        return QJsonDocument(spec).toJson();
    }
    const QJsonArray arguments{nativePath(env.python.path), "-m", "ipykernel_launcher", "-f", "{connection_file}"};
    return QJsonDocument(QJsonObject{{"argv", arguments},
                                     {"display_name", freeKernelTitle(env.folder)},
                                     {"language", "python"},
                                     {"env", kernelVariables(env)},
                                     {"metadata", QJsonObject{{"debugger", true}}}})
        .toJson();
}

/// Both editors look in virtualenvwrapper's folder.
QStringList editorLinkNames(const QString& env) {
    const QString chosen = userPath(qEnvironmentVariable("WORKON_HOME"));
    const QString link =
        (chosen.isEmpty() ? QDir::home().filePath(".virtualenvs") : chosen) + '/' + environmentName(env);
    return {link, link + '-' + pathMark(env)};
}

QStringList editorLinksTo(const QString& env) {
    return filtered(editorLinkNames(env), [&](const QString& path) {
        const QFileInfo link(path);
        return QDir::cleanPath(link.isJunction() ? link.junctionTarget() : link.symLinkTarget()) == env;
    });
}

void addKernelAndLink(const Environment& env, Transaction& transaction) {
    const QString& folder = env.folder;
    if (env.packages.contains("ipykernel") && kernelSpec(env) != readFile(kernelFile(folder)))
        transaction.writeFile(kernelFile(folder), kernelSpec(env));
    // The editors find a project's own .venv by themselves, and conda's environments through conda.
    const QStringList names = editorLinkNames(folder);
    const QString free = filtered(names, [](const QString& path) { return journal::stampOf(path).isEmpty(); }).value(0);
    if (env.isOurs() && env.kind == Environment::Kind::Venv &&
        environmentName(folder) == QFileInfo(folder).fileName() && !names.contains(folder) &&
        editorLinksTo(folder).isEmpty() && !free.isEmpty())
        transaction.linkFolder(folder, free);
}

} // namespace

void introduceToEditors(const Environment& env, Transaction& transaction, const Task& task) {
    try {
        addKernelAndLink(env, transaction);
    } catch (const Error& error) {
        task.warn(error.message + Text::tr("Jupyter or an editor may not find the environment by itself."));
    }
}

QString kernelTitle(const QString& env) {
    return readJson(kernelFile(env))["display_name"].toString();
}

QStringList editorFiles(const QString& env) {
    return editorLinksTo(env) + QStringList(QFile::exists(kernelFile(env)) ? 1 : 0, kernelFile(env));
}

} // namespace ts
