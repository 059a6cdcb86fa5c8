#include "wizard/guide/guide_dialog.h"
#include "wizard/home/actions.h"
#include "wizard/home/home_model.h"
#include "wizard/widgets/download_panel.h"
#include "wizard/widgets/undo_button.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QTreeWidget>

namespace ts::wizard {
namespace {

using Listed = ListedEnvironment;

Mark markFor(const Listed& env) {
    if (env.state != Listed::State::Ready)
        return Mark::Warning;
    if (!env.verification.time.isValid())
        return Mark::Neutral;
    return env.verification.ok ? Mark::Good : Mark::Bad;
}

class EnvironmentsPage : public Page {
public:
    EnvironmentsPage(State& state, Navigate navigate)
        : Page(state, Text::tr("Your environments"), Text::tr("Choose one to work in it, or to look after it.")),
          m_model(HomeModel::of(state)), m_navigate(std::move(navigate)) {
        addTool(
            makeGuideButton(state, "use", {}, [this] { return m_model.selected() != nullptr ? folder() : QString(); }));
        add(makeTable());
        add(m_running);
        add(m_problem);
        add(makeSelectedCard());
        add(makeRow({makeSourcesButton(state), makeDiskButton(state), makeUndoButton(state)}));
    }

    MainAction mainAction() override {
        return {Text::tr("New environment"), !isBusy(), [this] { m_navigate(Welcome); }};
    }
    bool isBusy() const override { return m_model.isBusy(); }

    void refresh() override {
        showList();
        m_running->set(m_model.progress());
        m_running->setHidden(!isBusy());
        m_problem->set(m_model.error());
        const Listed* env = m_model.selected();
        m_table->setEnabled(!isBusy());
        m_card->setEnabled(!isBusy());
        m_card->setHidden(env == nullptr);
        if (env == nullptr)
            return;
        const bool isReady = env->state == Listed::State::Ready;
        const bool isThere = env->state != Listed::State::Missing;
        showText(m_folder, nativePath(env->folder));
        QList<Rows::Row> rows = noteRows(m_model.warnings() + (isReady ? QList<Text>() : QList{env->advice()}), {});
        if (!m_model.outcome().isEmpty())
            rows.prepend({Mark::Good, {}, {}, m_model.outcome()});
        m_notes->set(rows);
        m_use->set(env->folder);
        m_use->setEnabled(isReady);
        for (QWidget* widget : QList<QWidget*>{m_add, m_upgrade, m_verify, m_guard, m_hubMirror})
            widget->setEnabled(isReady && !env->torch.isEmpty());
        m_repair->setEnabled(isThere);
        m_export->setEnabled(isThere);
        m_remove->setEnabled(env->isOurs || !isThere);
        m_remove->setToolTip(
            m_remove->isEnabled()
                ? QString()
                : Text::tr("TorchSetup did not make %1, so it does not delete it.").arg(env->name()).str());
        m_guard->setChecked(env->isGuarded);
        m_hubMirror->setChecked(!env->settings.hubMirror.isEmpty());
    }

private:
    QString folder() const { return m_model.selected()->folder; }

    QWidget* makeTable() {
        m_table->setObjectName("environments");
        m_table->setAccessibleName(title().str());
        m_table->setHeaderLabels({Text::tr("Name").str(), "Python", "PyTorch", Text::tr("Device").str(),
                                  Text::tr("Size").str(), Text::tr("Last verification").str()});
        m_table->setRootIsDecorated(false);
        m_table->setUniformRowHeights(true);
        m_table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_table->setFixedHeight(190);
        connect(m_table, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
            if (item != nullptr)
                m_model.select(item->data(0, Qt::UserRole).toString());
        });
        return m_table;
    }

    QWidget* makeSelectedCard() {
        m_add = makeButton(Text::tr("Add packages…"), "add", [this] { askToAdd(this, state(), m_navigate, folder()); });
        m_upgrade =
            makeButton(Text::tr("Upgrade…"), "upgrade", [this] { askToUpgrade(this, state(), m_navigate, folder()); });
        m_verify = makeButton(Text::tr("Verify"), "verify", [this] { m_model.verify(); });
        m_repair =
            makeButton(Text::tr("Repair…"), "repair", [this] { examineWithDoctor(state(), m_navigate, folder()); });
        m_export = makeButton(Text::tr("Export…"), "export", [this] { askWhereToExport(); });
        m_remove = makeButton(Text::tr("Remove…"), "remove", [this] { askToRemove(this, state(), folder()); });
        m_use = new UsePanel(state(), m_navigate, {m_add});
        m_guard = makeSetting(Text::tr("Keep pip and uv from replacing this PyTorch"), "guard",
                              [](EnvironmentSettings& settings, bool on) { settings.guard = on; });
        m_hubMirror = makeSetting(Text::tr("Take Hugging Face's models from a third party's mirror"), "hubMirror",
                                  [this](EnvironmentSettings& settings, bool on) {
                                      settings.hubMirror = on ? engine::usualHubMirror(state().catalog()) : QString();
                                  });
        m_card = new Card({}, {m_folder, m_notes, m_use, makeRow({m_upgrade, m_verify, m_repair, m_export, m_remove}),
                               m_guard, m_hubMirror});
        return m_card;
    }

    /// The box shows what is saved, so a click only asks.
    QCheckBox* makeSetting(const Text& label, const char* name,
                           const std::function<void(EnvironmentSettings&, bool)>& write) {
        auto* box = new QCheckBox(label.str());
        box->setObjectName(name);
        connect(box, &QCheckBox::clicked, this, [this, box, write](bool on) {
            box->setChecked(!on);
            EnvironmentSettings settings = m_model.selected()->settings;
            write(settings, on);
            askToConfigure(this, state(), folder(), settings);
        });
        return box;
    }

    void askWhereToExport() {
        auto* dialog =
            new QFileDialog(window(), Text::tr("Export…").str(), QFileInfo(folder()).path() + "/pylock.toml", "*.toml");
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->setAcceptMode(QFileDialog::AcceptSave);
        dialog->setDefaultSuffix("toml");
        connect(dialog, &QFileDialog::fileSelected, &m_model, &HomeModel::exportTo);
        dialog->open();
    }

    /// Rows are changed in place, so that the list keeps its scroll position while sizes come in.
    void showList() {
        constexpr int widestName = 220;
        const QSignalBlocker quiet(m_table);
        const QList<Listed>& list = m_model.environments();
        while (m_table->topLevelItemCount() > list.size())
            delete m_table->topLevelItem(m_table->topLevelItemCount() - 1);
        for (int row = 0; row < list.size(); ++row) {
            const Listed& env = list[row];
            QTreeWidgetItem* item =
                row < m_table->topLevelItemCount() ? m_table->topLevelItem(row) : new QTreeWidgetItem(m_table);
            const QStringList cells{fontMetrics().elidedText(env.name(), Qt::ElideMiddle, widestName),
                                    env.python.str(),
                                    env.torch,
                                    env.device().str().remove("NVIDIA ").remove("GeForce "),
                                    env.bytes < 0 ? "…" : (env.bytes == 0 ? "" : formatBytes(env.bytes)),
                                    env.status().str()};
            for (int column = 0; column < cells.size(); ++column)
                item->setText(column, cells[column]);
            item->setIcon(0, markPixmap(markFor(env)));
            item->setData(0, Qt::UserRole, env.folder);
            if (&env == m_model.selected() && m_table->currentItem() != item)
                m_table->setCurrentItem(item);
        }
    }

    HomeModel& m_model;
    Navigate m_navigate;
    QTreeWidget* m_table = new QTreeWidget;
    ProgressCard* m_running = new ProgressCard(title());
    ProblemBox* m_problem = makeNetworkProblemBox(state());
    Card* m_card = nullptr;
    QLabel* m_folder = makeLabel({}, "strong");
    Rows* m_notes = new Rows;
    UsePanel* m_use = nullptr;
    QPushButton* m_add = nullptr;
    QPushButton* m_upgrade = nullptr;
    QPushButton* m_verify = nullptr;
    QPushButton* m_repair = nullptr;
    QPushButton* m_export = nullptr;
    QPushButton* m_remove = nullptr;
    QCheckBox* m_guard = nullptr;
    QCheckBox* m_hubMirror = nullptr;
};

} // namespace

Page* makeHomePage(State& state, const Navigate& navigate) {
    return new EnvironmentsPage(state, navigate);
}

} // namespace ts::wizard
