// The lightmap covers the ground within this distance of the origin on each axis, in meters.
const float lightmapHalfExtent = 16.0;
