#include "resolve/proposal.h"

#include "probe/probe.h"

namespace ts {

QString pipsDefaultIndex(const Machine& machine, const Task& task) {
    const auto knows = [](const Python& python) { return !python.defaultIndex.isEmpty(); };
    const QList<Python> probed = filtered(machine.pythons, knows);
    return (probed.isEmpty() ? filtered(findPythons(task), knows) : probed).value(0).defaultIndex;
}

std::shared_ptr<const Sources> generalSources(const Proposal& proposal, const Task& task) {
    if (proposal.sources && !proposal.sources->leavesIndexToResolver())
        return proposal.sources;
    useSettingsOf(proposal.machine, proposal.request, *proposal.catalog);
    return std::make_shared<const Sources>(*proposal.catalog, proposal.request,
                                           pipsDefaultIndex(proposal.machine, task));
}

} // namespace ts
