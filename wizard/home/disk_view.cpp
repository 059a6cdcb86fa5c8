#include "wizard/home/actions.h"
#include "wizard/home/home_model.h"
#include "wizard/widgets/dialogs.h"

#include <QFileDialog>

namespace ts::wizard {
namespace {

class DiskView : public QWidget {
public:
    explicit DiskView(State& state) : m_state(state) {
        const auto move = [this] {
            if (const QString folder = QFileDialog::getExistingDirectory(this, Text::tr("Move the cache…").str());
                !folder.isEmpty())
                m_state.tendCache([folder](const Task& task) { engine::moveCache(folder, task); });
        };
        const auto prune = [this] {
            if (userAgrees(this, Text::tr("Delete the unpacked packages that no environment uses?")))
                m_state.tendCache([](const Task&) { engine::pruneCache(); });
        };
        const auto clear = [this] {
            if (userAgrees(this, Text::tr("Delete the downloads? Installed environments keep working.")))
                m_state.tendCache([](const Task&) { engine::clearCache(); });
        };
        const auto clearBackups = [this] {
            if (userAgrees(this, Text::tr("Delete the backups? Earlier runs can then not be undone.")))
                m_state.tendCache([](const Task&) { engine::clearBackups(); });
        };
        m_buttons = makeRow({makeButton(Text::tr("Move the cache…"), "moveCache", move),
                             makeButton(Text::tr("Prune the cache"), "pruneCache", prune),
                             makeButton(Text::tr("Clear the cache"), "clearCache", clear),
                             makeButton(Text::tr("Free the backups"), "clearBackups", clearBackups)});
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_cache);
        layout->addWidget(m_buttons);
        layout->addSpacing(10);
        layout->addWidget(m_total);
        layout->addLayout(m_list);
        connect(&state, &State::changed, this, [this] { refresh(); });
        refresh();
    }

private:
    void refresh() {
        showText(m_cache, m_state.cacheStatus());
        m_buttons->setEnabled(!m_state.isTendingCache());
        const QList<ListedEnvironment> ours =
            filtered(HomeModel::of(m_state).environments(), &ListedEnvironment::isOurs);
        const qint64 total = sumOf(ours, [](const ListedEnvironment& env) { return std::max<qint64>(0, env.bytes); });
        showText(m_total, Text::tr("The environments that TorchSetup made take %1.").arg(formatBytes(total)));
        for (const QString& folder : m_rows.keys()) {
            if (!containsBy(ours, folder, &ListedEnvironment::folder))
                m_rows.take(folder)->parentWidget()->deleteLater();
        }
        for (const ListedEnvironment& env : ours) {
            if (!m_rows.contains(env.folder))
                addRow(env.folder);
            m_rows[env.folder]->setText(
                Text::tr("%1: %2").arg(nativePath(env.folder), env.bytes < 0 ? "…" : formatBytes(env.bytes)).str());
        }
    }

    void addRow(const QString& folder) {
        auto* row = new QWidget;
        auto* layout = new QHBoxLayout(row);
        layout->setContentsMargins({});
        layout->addWidget(m_rows[folder] = makeLabel(), 1);
        layout->addWidget(
            makeButton(Text::tr("Remove…"), "remove", [this, folder] { askToRemove(this, m_state, folder); }));
        m_list->addWidget(row);
    }

    State& m_state;
    QLabel* m_cache = makeLabel();
    QWidget* m_buttons = nullptr;
    QLabel* m_total = makeLabel({}, "strong");
    QVBoxLayout* m_list = new QVBoxLayout;
    QMap<QString, QLabel*> m_rows; ///< by folder
};

} // namespace

QPushButton* makeDiskButton(State& state) {
    QPushButton* button = makeButton(Text::tr("Disk space…"), "disk", [] {});
    QObject::connect(button, &QPushButton::clicked, button, [button, &state] {
        showInDialog(button, Text::tr("Disk space"), "diskDialog", new DiskView(state));
    });
    return button;
}

} // namespace ts::wizard
