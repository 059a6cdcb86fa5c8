#include "bundle/make.h"

#include "model/json.h"
#include "support/files.h"
#include "tools/python.h"

#include <QFileInfo>

namespace ts::bundle {
namespace {

/// Does one machine's work, with its name before each warning and error when there are several.
void forEachMachine(const Order& order, const Task& task,
                    const std::function<void(const NamedMachine&, const Task&)>& work) {
    for (const NamedMachine& machine : order.machines) {
        const auto named = [&](const Text& text) {
            return order.machines.size() > 1 ? Text::tr("%1: %2").arg(machine.name, text) : text;
        };
        Task own = task;
        own.onWarning = [&](const Text& warning) { task.warn(named(warning)); };
        try {
            work(machine, own);
        } catch (Error& error) {
            error.message = named(error.message);
            throw;
        }
    }
}

/// Each file once. Builds without a "+variant" give different files one name, and those get a subfolder.
BundleFile place(Item item, QList<Item>& items) {
    for (const Item& other : items) {
        if (other.file.sha256 == item.file.sha256 && other.file.name() == item.file.name())
            return other.file;
    }
    QString& path = item.file.path;
    if (std::ranges::any_of(items,
                            [&](const Item& other) { return other.file.path.compare(path, Qt::CaseInsensitive) == 0; }))
        path = path.section('/', 0, -2) + '/' + item.file.sha256.left(8) + '/' + item.file.name();
    items << item;
    return item.file;
}

/// Adds the programs and scripts for the machines of one system, and says how to go on there.
void equip(Os os, const Order& order, QList<Item>& items, Made& made, const Task& task) {
    bool hasOld = false;
    bool hasCurrent = false;
    for (const NamedMachine& named : order.machines) {
        if (named.machine.os == os)
            (named.machine.isOldWindows() ? hasOld : hasCurrent) = true;
    }
    if (os == Os::Windows && (hasOld || hasCurrent))
        items << windowsScripts(task);
    if (hasOld)
        made.nextSteps << Text::tr("On Windows 7 or 8, run install.cmd in it.");
    if (!hasCurrent)
        return;
    const QList<Item> programs = programsFor(os, order.running, task);
    items << programs;
    if (os == Os::Linux && containsBy(programs, QString("torchsetup"), [](const Item& item) { return item.file.path; }))
        made.nextSteps << Text::tr("On Linux, run “./torchsetup install --from .” in it.");
    else if (os == Os::Linux)
        made.nextSteps << (programs.isEmpty()
                               ? Text::tr("Copy torchsetup-linux-x86_64.tar.gz into it, which was not at hand here.")
                               : Text()) +
                              Text::tr(
                                  "On Linux, unpack torchsetup-linux-x86_64.tar.gz, then run its “torchsetup install "
                                  "--from” with the bundle's path.");
    else if (programs.isEmpty())
        made.nextSteps << Text::tr("On Windows 10 or 11, run install.cmd in it. Or copy Setup.exe into it, which was "
                                   "not at hand here, and start that.");
    else if (programs.last().file.path == "Setup.exe")
        made.nextSteps << Text::tr("On Windows 10 or 11, start Setup.exe in it.");
    else
        made.nextSteps << Text::tr("On Windows 10 or 11, run “torchsetup install --from .” in it.");
}

/// Asks before a project's own sources are used or any package's code is run.
Proposal planWithConsent(const std::shared_ptr<const Catalog>& catalog, const Machine& machine, Request request,
                         const Order& order, Planner planner, const Task& task) {
    QList<Text> agreed;
    while (true) {
        Proposal proposal = planner(catalog, machine, request, Reach::LiveIndexes, task);
        const ProjectPlan project = proposal.plan.project.value_or(ProjectPlan());
        if (const QList<Text> lines =
                filtered(project.consentLines(), [&](const Text& line) { return !agreed.contains(line); });
            !lines.isEmpty()) {
            order.consent(lines);
            agreed << lines;
        }
        if (std::exchange(request.project.isTrusted, true) || project.indexes.isEmpty())
            return proposal;
    }
}

} // namespace

QJsonObject Made::toJson() const {
    QJsonArray targets;
    for (qsizetype i = 0; i < plans.size(); ++i)
        targets << QJsonObject{{"name", manifest.targets[i].name}, {"plan", plans[i].toJson()}};
    return {{"ok", true},
            {"bundle", nativePath(path)},
            {"bytes", sumOf(manifest.files, &BundleFile::size)},
            {"files", manifest.toJson().value("files")},
            {"targets", targets},
            {"groups", json::array(groups, QJsonArray::fromStringList)},
            {"notes", json::array(nextSteps)}};
}

NamedMachine readMachineFile(const QString& path) {
    const QString text = readUserFile(path);
    try {
        return {QFileInfo(path).completeBaseName(), parseMachine(text)};
    } catch (Error& error) {
        error.message = Text::tr("%1: %2").arg(QFileInfo(path).fileName(), error.message);
        throw;
    }
}

Made make(const std::shared_ptr<const Catalog>& catalog, const Order& order, Planner planner, const Task& task) {
    Request request = order.request;
    if (request.usesConda())
        throw Error::usage(
            "usage", Text::tr("A bundle holds wheels for a venv, and no conda packages."),
            Text::tr(
                "Make it without conda. Its wheels can also go into a conda environment that the PC has already."));
    if (request.nvidia.cudaRoute == "wheels" || request.nvidia.cudaRoute == "conda")
        throw Error::usage("usage", Text::tr("A bundle holds the Toolkit as NVIDIA's archives or its installer."),
                           Text::tr("Choose one of those two routes."));
    request.envDir.clear();
    request.bundle.clear();
    request.useExisting = false;
    request.managerIsChosen = true;
    request.isForBundle = true;
    if (order.wheelsOnly && std::exchange(request.nvidia.full, false))
        task.warn(Text::tr("The CUDA Toolkit and cuDNN are left out, since only wheels were asked for."));
    checkOutput(order.out);
    // A request that is impossible for the last machine is refused before the first one's download.
    forEachMachine(order, task.silent(), [&](const NamedMachine& machine, const Task& own) {
        try {
            planner(catalog, machine.machine, request, Reach::CatalogOnly, own);
        } catch (const Error& error) {
            if (error.code != "no-such-build" && error.code != "impossible-build") // an index may know better
                throw;
        }
    });

    const Python host = hostPython({}, *catalog, request, task);
    Made made{order.out};
    QList<Item> items;
    QHash<QByteArray, Gathered> byKind;
    QByteArrayList kinds;
    forEachMachine(order, task, [&](const NamedMachine& machine, const Task& own) {
        const QByteArray kind = QJsonDocument(essentialsOf(machine.machine).toJson()).toJson();
        if (!byKind.contains(kind)) {
            byKind[kind] = gather(planWithConsent(catalog, machine.machine, request, order, planner, own),
                                  order.wheelsOnly, host, own);
            kinds << kind;
            made.groups.emplace_back();
        }
        made.groups[kinds.indexOf(kind)] << machine.name;
        Gathered gathered = byKind[kind];
        gathered.target.name = machine.name;
        for (const Item& item : gathered.items)
            gathered.target.files << place(item, items);
        made.manifest.targets << gathered.target;
        made.plans << gathered.plan;
    });
    for (qsizetype i = 0; i < kinds.size(); ++i) {
        const Gathered& gathered = byKind[kinds[i]];
        const QStringList& names = made.groups[i];
        made.lines << Text::tr("%1: PyTorch %2 on Python %3, for %4")
                          .arg(names.size() == 1
                                   ? Text(names.first())
                                   : Text::tr("%1 PCs that are alike (%2)").arg(names.size(), names.join(", ")),
                               gathered.plan.build.name(), gathered.plan.target.python,
                               gathered.target.machine.systemName());
    }
    for (const Os os : {Os::Windows, Os::Linux})
        equip(os, order, items, made, task);
    items << itemFor(":/offline/README.txt", "README.txt", "script", {}, task);
    const ScratchFolder scratch;
    items << checksums(mapped(items, &Item::file), scratch.path(), task);
    made.manifest.files = mapped(items, &Item::file);

    writeOutput(order.out, made.manifest, items, task);
    made.summary = Text::tr("The bundle is ready in %1 (%2).")
                       .arg(nativePath(order.out), formatBytes(sumOf(made.manifest.files, &BundleFile::size)));
    if (const QStringList others = byKind.begin()->otherRequirements; !others.isEmpty())
        task.warn(Text::tr("The bundle does not hold the file's other packages: %1.").arg(others.join(", ")));
    made.nextSteps.prepend(isZipName(order.out) ? Text::tr("Take it to the offline PC, and unpack it there.")
                                                : Text::tr("Take the whole folder to the offline PC."));
    return made;
}

} // namespace ts::bundle
