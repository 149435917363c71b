#pragma once

#include "app/course/draft.h"

// The steps that make a scenario of a diagram, in their order, and what each lends to later ones.

namespace scalelab::course {

/// Reads a box's mean own work.
double meanSeconds(Box& box);
/// Reads the share of reads that a cache or a CDN answers itself. It is 0 for any other box.
double hitRatio(Box& box);
/// Reads how many times `edge` is called in a row.
double stepsAlong(const Edge& edge);

/// Fills in the shares of the edges, and the traffic and the waiting of the boxes. That is the load as the playground
/// would spread it, which the imported design has to reproduce.
void spreadTraffic(Diagram& diagram, double targetRate, double readRatio, Report& report);

/// Gives each box the kind that it runs as. Several of our kinds are called only for one step of a sale, so a box
/// becomes its namesake only where that would get the calls which the playground gives it.
void assignKinds(Diagram& diagram, Report& report);

/// Whether `box` calls several things for each request, which a source or a gateway of ours cannot.
bool fansOut(const Box& box);

/// The exponent of Zipf's law, averaged over the clients' reads.
double meanSkew(const Diagram& diagram);

/// The pages that a cache must keep for that share of reads to hit, at any rate of reads. The playground is told a
/// cache's hit ratio. Ours comes about, so the cache is given the size that brings it about.
int entriesForHitRatio(double hitRatio, double skew);

/// The shape of the load, which every client shares.
struct LoadShape {
    std::string_view profile;
    double spikeFactor;
};

/// Adds a node for each box, with the box's load, capacity and latency, and the followers of each database.
void addNodes(Draft& draft, const LoadShape& shape);

/// Reads the most messages that a messaging box keeps, into one of its queues.
void limitBacklog(SettingsWriter queue, Box& box);

/// Adds a wire for each edge, through further nodes where one wire of ours is refused or would carry other calls.
void addWires(Draft& draft);

/// Adds the wire on which the calls of `edge` arrive, with each of its parameters that has an effect between the two.
SettingsWriter addTunedWire(Draft& draft, Edge& edge, const Node& from, const Node& to);

/// Gives each node its position, and returns the frames and a note for each side node.
std::vector<Annotation> placeAll(Draft& draft);

}  // namespace scalelab::course
