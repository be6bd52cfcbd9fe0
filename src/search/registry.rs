//! Registering algorithms: each has a name, a constructor and a list of what it can do.

/// Something that only some algorithms can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ability {
    /// It takes a board with blocked squares.
    Holes,
    /// It runs without a target, and covers all that the piece can reach.
    Flood,
    /// It works a layer at a time.
    Layers,
    /// It is guided by a lower bound on the moves that remain.
    Estimate,
    /// It can go on after the first tour, and count them all.
    Count,
    /// Its end can be foretold by [`forecast`](crate::forecast()).
    Forecast,
    /// It orders its moves by a [`Rule`](crate::Rule).
    Rank,
    /// It cuts branches that provably hold no tour.
    Prune,
    /// It builds its tour without searching, in time linear in the area.
    Build,
    /// It takes any [`Moves`](crate::Moves), not only the knight's.
    AnyMoves,
}

/// Declares the enum of the algorithms for one kind of problem. The first is the default.
macro_rules! registry {
    (
        $(#[$about:meta])*
        pub enum $Name:ident for $Problem:ty {
            $($(#[$doc:meta])* $Variant:ident($name:literal, $construct:path, [$($ability:ident),*]),)+
        }
    ) => {
        $(#[$about])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
        #[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
        #[non_exhaustive]
        pub enum $Name {
            $($(#[$doc])* #[serde(rename = $name)] $Variant,)+
        }

        impl $Name {
            /// Every one, the default first.
            pub const ALL: &[Self] = &[$(Self::$Variant),+];

            /// Its name in options, attributes and links.
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$Variant => $name,)+
                }
            }

            /// What it can do.
            pub fn abilities(self) -> &'static [$crate::Ability] {
                match self {
                    $(Self::$Variant => &[$($crate::Ability::$ability),*],)+
                }
            }

            fn construct(self, problem: &$Problem) -> $crate::error::Result<Box<dyn $crate::search::Machine>> {
                Ok(match self {
                    $(Self::$Variant => Box::new($construct(problem)?),)+
                })
            }
        }

        impl Default for $Name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }

        impl std::str::FromStr for $Name {
            type Err = $crate::Error;
            fn from_str(name: &str) -> $crate::error::Result<Self> {
                $crate::error::choose("algorithm", name, &[$(($name, Self::$Variant)),+])
            }
        }

        impl std::fmt::Display for $Name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.name())
            }
        }
    };
}

pub(crate) use registry;
