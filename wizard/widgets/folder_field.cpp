#include "wizard/widgets/folder_field.h"

#include "wizard/state.h"
#include "wizard/widgets/parts.h"

#include <QFileDialog>
#include <QLineEdit>

namespace ts::wizard {

QWidget* makeFolderField(State& state) {
    auto* line = new QLineEdit(nativePath(state.request().envDir));
    line->setObjectName("folder");
    line->setAccessibleName(Text::tr("Folder").str());
    const auto use = [&state](const QString& folder) {
        if (!folder.isEmpty() && folder != state.request().envDir)
            state.choose([&](Request& request) {
                request.envDir = folder;
                request.useExisting = true;
            });
    };
    QObject::connect(line, &QLineEdit::editingFinished, line, [line, use, &state] {
        line->setModified(false);
        use(userPath(line->text()));
        line->setText(nativePath(state.request().envDir));
    });
    QPushButton* browse = makeButton(Text::tr("Browse…"), "browse", [line, use, &state] {
        const QString folder =
            QFileDialog::getExistingDirectory(line, Text::tr("Folder").str(), existingAncestor(state.request().envDir));
        // Picking a folder with other things in it, such as a drive, means "in there".
        const bool inUse = !QDir(folder).isEmpty() && !QFile::exists(recordPath(folder)) &&
                           environmentKind(folder) == Environment::Kind::None;
        if (!folder.isEmpty())
            use(inUse ? QDir(folder).filePath("torch-env") : folder);
    });
    QWidget* row = makeRow({makeLabel(Text::tr("Folder"), "strong"), line, browse});
    const auto show = [row, line, &state] {
        if (!line->isModified())
            line->setText(nativePath(state.request().envDir));
        row->setEnabled(!state.isInstalling() && state.request().intent == Request::Intent::Install);
    };
    QObject::connect(&state, &State::changed, row, show);
    show();
    return row;
}

} // namespace ts::wizard
