//! Enums and bit flags that keep the values they have no name for, and their places as fields.

/// Makes a type the place of a field. Each arm says what a value of some kind sets it to.
macro_rules! place {
    ($type:ty, $domain:expr, $($pattern:pat => $new:expr),+) => {
        impl crate::fields::Place for $type {
            fn value(&self) -> crate::Value {
                (*self).into()
            }

            fn domain(&self) -> crate::Domain {
                $domain
            }

            fn assign(&mut self, value: &crate::Value) -> Option<()> {
                *self = match *value {
                    $($pattern => $new,)+
                    _ => return None,
                };
                Some(())
            }
        }
    };
}

/// Declares an enum stored as a number. Its first variant is the default, and numbers without a
/// variant are kept in `Unknown`.
macro_rules! open_enum {
    (
        $(#[$doc:meta])*
        $name:ident: $repr:ty {
            $($(#[$variant_doc:meta])* $variant:ident = $code:literal $word:literal,)+
        }
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[derive(binrw::BinRead, binrw::BinWrite)]
        #[br(map = Self::from_code)]
        #[bw(map = |value: &Self| value.code())]
        pub enum $name {
            #[default]
            $($(#[$variant_doc])* $variant,)+
            /// A number that the game gives no meaning.
            Unknown($repr),
        }

        impl $name {
            /// The value that a stored number stands for.
            pub const fn from_code(code: $repr) -> Self {
                match code {
                    $($code => Self::$variant,)+
                    _ => Self::Unknown(code),
                }
            }

            /// The number stored in the file.
            pub const fn code(self) -> $repr {
                match self {
                    $(Self::$variant => $code,)+
                    Self::Unknown(code) => code,
                }
            }

            /// The value in plain words. `Display` adds the number of an unknown one.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)+
                    Self::Unknown(_) => "unknown",
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                match self {
                    Self::Unknown(code) => f.pad(&format!("unknown ({code})")),
                    _ => f.pad(self.name()),
                }
            }
        }

        impl From<$name> for crate::Value {
            fn from(value: $name) -> Self {
                Self::Choice(value.to_string())
            }
        }

        place!($name, crate::Domain::Choice(&[$($word),+]), ref word @ crate::Value::Choice(_) => {
            let named = [$((Self::$variant, $word)),+].into_iter().find(|it| word.is_word(it.1));
            let numbered = || word.number_after("unknown").map(Self::from_code);
            named.map(|it| it.0).or_else(numbered)?
        });
    };
}

/// Declares bit flags that keep their unnamed bits through a read and a write.
macro_rules! open_flags {
    (
        $(#[$doc:meta])*
        $name:ident: $repr:ty {
            $($(#[$($flag_doc:tt)+])* const $flag:ident = $bit:literal $word:literal;)+
        }
    ) => {
        bitflags::bitflags! {
            $(#[$doc])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            #[derive(binrw::BinRead, binrw::BinWrite)]
            #[br(map = Self::from_bits_retain)]
            #[bw(map = Self::bits)]
            pub struct $name: $repr { $($(#[$($flag_doc)+])* const $flag = $bit;)+ }
        }

        impl From<$name> for crate::Value {
            fn from(flags: $name) -> Self {
                let named = [$(($bit, $word)),+].into_iter().filter(|it| flags.bits() & it.0 != 0);
                let unnamed = flags.bits() & !$name::all().bits();
                let unnamed = (unnamed != 0).then(|| format!("{unnamed:#04x}"));
                Self::Flags(named.map(|it| it.1.to_owned()).chain(unnamed).collect())
            }
        }

        place!($name, crate::Domain::Flags(&[$($word),+]), ref words @ crate::Value::Flags(_) => {
            let bits = words.bits(&[$(($bit, $word)),+])?;
            Self::from_bits_retain(bits.try_into().ok()?)
        });
    };
}
