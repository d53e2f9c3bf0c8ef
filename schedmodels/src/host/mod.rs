//! Which CPU a program runs on, and which model comes nearest to it.

extern crate std;

mod table;

use core::fmt;
use std::format;
use std::string::String;

/// The CPU that a program runs on.
///
/// ```
/// use schedmodels::Host;
/// use schedmodels::x86_64::Cpu;
///
/// // There is no choice on another architecture.
/// if let Some(choice) = Host::detect().and_then(|host| host.choose(Cpu::from_name)) {
///     println!("{choice}"); // the host is tigerlake, and the nearest model is icelake-server
///     assert!(choice.cpu.model().has_instr_sched_model());
/// }
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Host {
    architecture: &'static str,
    vendor: String,
    model: Option<u32>,
}

/// The model that [`Host::choose`] took. It displays as a sentence that says so.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Choice<C> {
    /// What the lookup gave.
    pub cpu: C,
    /// The name that it was found under.
    pub name: &'static str,
    /// False if it is only the nearest to the host.
    pub is_exact: bool,
    host: Host,
}

impl Host {
    /// Asks CPUID on x86, and elsewhere Linux. Of unlike cores it takes the last, which is usually
    /// the biggest. `None` on an architecture for which this crate has no models.
    pub fn detect() -> Option<Host> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        {
            let cpuid = raw_cpuid::CpuId::new();
            let (vendor, version) = (cpuid.get_vendor_info()?, cpuid.get_feature_info()?);
            Some(Host::x86(vendor.as_str(), version.family_id().into(), version.model_id().into()))
        }
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        {
            // macOS has no such file, and runs on one implementer's CPUs.
            let otherwise =
                if cfg!(target_vendor = "apple") { "CPU implementer: 0x61" } else { "" };
            let text = std::fs::read_to_string("/proc/cpuinfo").unwrap_or(otherwise.into());
            Host::from_cpuinfo(std::env::consts::ARCH, &text)
        }
    }

    /// Another machine, from the text of its `/proc/cpuinfo` and its architecture as Rust names it.
    #[doc(hidden)]
    pub fn from_cpuinfo(architecture: &str, text: &str) -> Option<Host> {
        let field = |wanted: &str| {
            let mut fields = text.lines().filter_map(|line| line.split_once(':'));
            fields.rfind(|(name, _)| name.trim() == wanted).map_or("", |(_, value)| value.trim())
        };
        let arm = |architecture| Host {
            architecture,
            vendor: field("CPU implementer").into(),
            model: u32::from_str_radix(field("CPU part").trim_start_matches("0x"), 16).ok(),
        };
        Some(match architecture {
            "x86" | "x86_64" => {
                let (family, model) = (field("cpu family").parse(), field("model").parse());
                Host::x86(field("vendor_id"), family.ok()?, model.ok()?)
            }
            "aarch64" => arm("aarch64"),
            "arm" => arm("arm"),
            "riscv64" => {
                Host { architecture: "riscv64", vendor: field("uarch").into(), model: None }
            }
            _ => return None,
        })
    }

    fn x86(vendor: &str, family: u32, model: u32) -> Host {
        Host { architecture: "x86-64", vendor: format!("{vendor}/{family}"), model: Some(model) }
    }

    /// The feature of this crate that has the models of its architecture.
    pub fn architecture(&self) -> &'static str {
        self.architecture
    }

    /// LLVM's name for the CPU, if this crate knows it.
    pub fn name(&self) -> Option<&'static str> {
        self.row()?.name
    }

    /// Tries the host's name, and then those of ever less similar CPUs, until `find` has one.
    /// Pass a generated `Cpu::from_name`, or a closure that asks a loaded model.
    pub fn choose<C>(&self, mut find: impl FnMut(&str) -> Option<C>) -> Option<Choice<C>> {
        let row = self.row()?;
        row.names_by_likeness(self.architecture).find_map(|name| {
            let is_exact = row.name == Some(name);
            Some(Choice { cpu: find(name)?, name, is_exact, host: self.clone() })
        })
    }

    fn row(&self) -> Option<table::Row> {
        table::rows(self.architecture).find(|row| row.fits(&self.vendor, self.model))
    }
}

impl fmt::Display for Host {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(name) = self.name() {
            return f.write_str(name);
        }
        write!(f, "an unknown {} CPU", self.architecture)?;
        match self.model {
            Some(model) => write!(f, " ({}, model {model:#x})", self.vendor),
            None if self.vendor.is_empty() => Ok(()),
            None => write!(f, " ({})", self.vendor),
        }
    }
}

impl<C> fmt::Display for Choice<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the host is {}", self.host)?;
        if !self.is_exact {
            write!(f, ", and the nearest model is {}", self.name)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::string::ToString;

    use super::*;

    fn choice(architecture: &str, cpuinfo: &str, known: &[&str]) -> String {
        let host = Host::from_cpuinfo(architecture, cpuinfo).unwrap();
        host.choose(|name| known.contains(&name).then_some(())).unwrap().to_string()
    }

    #[test]
    fn a_choice_says_whether_it_is_the_host() {
        let zen = |family, model| {
            let text = format!(
                "vendor_id\t: AuthenticAMD\ncpu family\t: {family}\nmodel\t\t: {model}\nmodel name\t: EPYC"
            );
            choice("x86_64", &text, &["znver3", "znver4"])
        };
        assert_eq!(zen(25, 1), "the host is znver3");
        assert_eq!(zen(25, 17), "the host is znver4");
        assert_eq!(zen(26, 2), "the host is znver5, and the nearest model is znver4");
        assert_eq!(
            zen(27, 2),
            "the host is an unknown x86-64 CPU (AuthenticAMD/27, model 0x2), and the nearest model is znver4"
        );
        let little_and_big = "CPU implementer : 0x41\nCPU part : 0xd05\n\nCPU part : 0xd0b\n";
        assert_eq!(
            choice("aarch64", little_and_big, &["cortex-a55", "neoverse-n1"]),
            "the host is cortex-a76, and the nearest model is neoverse-n1"
        );
        assert_eq!(
            choice("riscv64", "uarch : sifive,u74-mc", &["sifive-u74"]),
            "the host is sifive-u74"
        );
    }

    #[test]
    fn every_row_leads_to_a_bundled_model() {
        let check = |architecture, is_bundled: fn(&str) -> bool| {
            assert!(table::rows(architecture).count() > 1);
            for row in table::rows(architecture) {
                // This reads each range of models, and so finds a malformed one.
                row.fits(row.vendor, Some(u32::MAX));
                assert!(row.names_by_likeness(architecture).any(is_bundled), "{:?}", row.name);
            }
        };
        check("x86-64", |name| crate::x86_64::Cpu::from_name(name).is_some());
        check("aarch64", |name| crate::aarch64::Cpu::from_name(name).is_some());
        check("arm", |name| crate::arm::Cpu::from_name(name).is_some());
        check("riscv64", |name| crate::riscv64::Cpu::from_name(name).is_some());
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn detection_agrees_with_linux() {
        let text = std::fs::read_to_string("/proc/cpuinfo").unwrap();
        assert_eq!(Host::detect(), Host::from_cpuinfo(std::env::consts::ARCH, &text));
    }
}
