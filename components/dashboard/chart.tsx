import type { NumberFormatOptions } from "next-intl";
import { DayPlot, type PlotProps } from "@/components/ui/day-plot";
import { ChartReader } from "./chart-reader";

const WHOLE: NumberFormatOptions = { maximumFractionDigits: 0 };

export function Chart({ label, numbers = WHOLE, ...plot }: PlotProps & { label: string }) {
  const { days, series } = plot;
  return (
    // The key forgets the chosen day when the period changes.
    <ChartReader key={days.length} label={label} days={days} series={series} numbers={numbers}>
      <DayPlot className="h-32" numbers={numbers} {...plot} />
    </ChartReader>
  );
}
