#include "plan/compilers.h"

#include "model/json.h"

namespace ts {
namespace {

/// The last row of the table that starts at or before this release.
QJsonValue compilerRow(const Catalog& catalog, const char* table, const Version& release) {
    QJsonValue found;
    for (const QJsonValue row : catalog.sections[table].toArray()) {
        if (json::version(row["from"]) <= release)
            found = row;
    }
    return found;
}

} // namespace

CompilerRange CompilerRange::of(const Catalog& catalog, Os os, const Version& torch, const Version& cuda) {
    const Version torchs = json::version(compilerRow(catalog, "torchCompilers", torch)[osId(os)]);
    const QJsonValue nvccs = cuda.isNull() ? QJsonValue() : compilerRow(catalog, "cudaCompilers", cuda)[osId(os)];
    return {std::max(torchs, json::version(nvccs[0])), json::version(nvccs[1])};
}

std::optional<HostCompiler> CompilerRange::choose(const QList<HostCompiler>& compilers) const {
    const auto found = std::ranges::find_if(compilers, [&](const HostCompiler& one) { return contains(one.version); });
    return found == compilers.end() ? std::nullopt : std::optional(*found);
}

QJsonValue toolchainFact(const Catalog& catalog, const QString& key) {
    return catalog.sections["toolchain"][key];
}

QString windowsNvccFlags(const Catalog& catalog, const Version& cuda) {
    return compilerRow(catalog, "cudaCompilers", cuda)["nvccFlagsOnWindows"].toString();
}

ToolFit ToolFit::of(const Build& build, const QList<Device>& cards, const Machine& machine, const Request& request,
                    const Catalog& catalog) {
    ToolFit fit;
    if (request.compiling() != Compiling::Cuda || request.seeksNewer() || build.cuda().isNull() ||
        build.torch < json::version(toolchainFact(catalog, "oldestTorchToSuit")))
        return fit;
    const NvidiaRequest& asked = request.nvidia;
    const auto serves = [&](const Toolkit& toolkit) {
        return toolkit.version.part(0) == build.cuda().part(0) && asked.cudaInstaller.isEmpty() &&
               (asked.cudaRoot.isEmpty() || asked.cudaRoot == toolkit.path) &&
               std::ranges::none_of(cards, [&](const Device& card) {
                   const Generation* generation = catalog.generation(card.capability);
                   return generation != nullptr && toolkit.version < generation->firstCuda;
               });
    };
    for (const Toolkit& toolkit : filtered(machine.toolkits, serves)) {
        const Cuda match = toolkit.version.series() == build.cuda() ? Cuda::SameSeries : Cuda::SameMajor;
        // A user who names the variant gets a Toolkit of exactly its release.
        if (match > fit.cuda && (match == Cuda::SameSeries || request.backend.isEmpty()))
            fit = {match, toolkit};
    }
    if (machine.compilers && !machine.compilers->isEmpty())
        fit.compiler = CompilerRange::of(catalog, machine.os, build.torch,
                                         fit.cuda == Cuda::Other ? build.cuda() : fit.toolkit.version)
                           .choose(*machine.compilers);
    return fit;
}

} // namespace ts
